class_name TouchScroll
extends RefCounted
## Scrolls a page, a list or a table under a finger, and lets it coast once the finger lifts.

## The time in which a coasting page loses two thirds of its speed.
const COAST_TIME: float = 0.3
## A page that coasts slower than this stops, in pixels a second.
const LEAST_SPEED: float = 30.0
## How much the last frame of a drag counts toward the speed.
const RESPONSE: float = 0.4

var _bar: ScrollBar
var _axis: int = Vector2.AXIS_Y
## Kept here, since a bar may round its value.
var _value: float = 0.0
var _dragged_by: float = 0.0
var _speed: float = 0.0


## Takes hold of what scrolls that [param way] around [param control]. Returns false if none does.
func grab(control: Control, way: Vector2) -> bool:
	stop()
	_axis = way.abs().max_axis_index()
	while control and not _bar:
		for child: Node in control.get_children(true):
			var bar: ScrollBar = child as ScrollBar
			if bar and bar.visible and (bar is VScrollBar) == (_axis == Vector2.AXIS_Y):
				_bar = bar
				_value = bar.value
		control = control.get_parent_control()
	return _bar != null


func drag(by: Vector2) -> void:
	_dragged_by -= by[_axis]
	_shift(-by[_axis])


func advance(delta: float, is_held: bool) -> void:
	if is_held and delta > 0.0:
		_speed = lerpf(_speed, _dragged_by / delta, RESPONSE)
		_dragged_by = 0.0
	elif absf(_speed) > LEAST_SPEED and not Motion.is_reduced():
		_shift(_speed * delta)
		_speed *= exp(-delta / COAST_TIME)


func stop() -> void:
	_bar = null
	_speed = 0.0
	_dragged_by = 0.0


func _shift(by: float) -> void:
	if is_instance_valid(_bar):
		_value = clampf(_value + by, _bar.min_value, _bar.max_value - _bar.page)
		_bar.value = _value

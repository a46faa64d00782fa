class_name TouchTargets
extends RefCounted
## Finds what a finger means. It covers more than a point, so a near miss of a control is a hit.

## How far a tap may miss by, in the interface's pixels.
const REACH: int = 16
const STEP: int = 4
const WAYS: Array[Vector2] = [
	Vector2.UP,
	Vector2.DOWN,
	Vector2.LEFT,
	Vector2.RIGHT,
	Vector2(-0.7, -0.7),
	Vector2(0.7, -0.7),
	Vector2(-0.7, 0.7),
	Vector2(0.7, 0.7),
]
const PRESSABLE: Array[String] = ["BaseButton", "LineEdit", "Slider", "TabBar", "ItemList", "Tree"]

var _viewport: Viewport


func _init(viewport: Viewport) -> void:
	_viewport = viewport


## Anything else that takes a click says so with the pointing hand.
static func is_pressable(control: Control) -> bool:
	var is_link: bool = control.mouse_default_cursor_shape == Control.CURSOR_POINTING_HAND
	return is_link or PRESSABLE.any(control.is_class)


## The control that a click at [param point] would go to, or null.
func control_at(point: Vector2) -> Control:
	# The engine tells this only of its pointer. [TouchService] swallows the move.
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.device = InputEvent.DEVICE_ID_EMULATION
	motion.position = point
	_viewport.push_input(motion, true)
	return _viewport.gui_get_hovered_control()


## The nearest point within reach that presses something, or else [param point] itself.
func aim(point: Vector2) -> Vector2:
	if _presses(point):
		return point
	for distance: int in range(STEP, REACH + 1, STEP):
		for way: Vector2 in WAYS:
			if _presses(point + way * distance):
				return point + way * distance
	return point


func tip_at(point: Vector2) -> String:
	for control: Control in _hearers(point):
		var local: Vector2 = control.get_global_transform_with_canvas().affine_inverse() * point
		var text: String = control.get_tooltip(local)
		if text:
			return control.atr(text)
	return ""


func _presses(point: Vector2) -> bool:
	return _hearers(point).any(is_pressable)


## The control at [param point], and those that it passes the mouse on to.
func _hearers(point: Vector2) -> Array[Control]:
	var hearers: Array[Control] = []
	var control: Control = control_at(point)
	while control:
		hearers.append(control)
		var is_last: bool = control.mouse_filter == Control.MOUSE_FILTER_STOP
		control = null if is_last else control.get_parent_control()
	return hearers

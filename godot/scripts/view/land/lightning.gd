@tool
class_name Lightning
extends Node2D
## A bolt and its flash, now and then. Its origin is on the horizon.

@export var bolt: Texture2D
@export var bolt_size: Vector2 = Vector2(90.0, 250.0)
@export var flash: Color = Color(0.85, 0.85, 1.0, 0.4)
@export_range(0.1, 2.0, 0.01, "suffix:s") var fade_time: float = 0.55

var strikes_a_minute: float = 0.0

var _next: float = 0.0
var _strikes: int = 0
var _view: Rect2


func _draw() -> void:
	var sky: Rect2 = _view.grow(_view.size.x)
	sky.end = Vector2(sky.end.x, 0.0)
	draw_texture_rect(Atlas.solid(), sky, false, flash)
	var x: float = _view.position.x + _view.size.x * lerpf(0.15, 0.85, _chance(40))
	draw_set_transform(Vector2(x, 0.0), 0.0, Vector2(signf(_chance(41) - 0.5), 1.0))
	draw_texture_rect(bolt, Rect2(bolt_size * Vector2(-0.5, -1.0), bolt_size), false)


## Strikes follow animation time, [param seconds]. They fade in real time, so a pause freezes no
## flash.
func advance(view: Rect2, seconds: float, delta: float) -> void:
	if visible:
		modulate.a -= delta / fade_time
		visible = modulate.a > 0.0
	if strikes_a_minute < 1.0 or seconds <= _next or Motion.is_reduced():
		return
	_strikes += 1
	_next = seconds + minf(60.0 / strikes_a_minute, 8.0) * (0.5 + _chance(42))
	_view = view
	modulate.a = 1.0
	show()
	queue_redraw()


func _chance(purpose: int) -> float:
	return LandPlan.chance(Vector2i(_strikes, 0), purpose)

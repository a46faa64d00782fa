@tool
class_name Lightning
extends Node2D
## A bolt and its flash, now and then. Its origin is on the horizon.

@export var bolt: Texture2D
## Lights the Spire when it is hit.
@export var glow: Texture2D
## How far across its picture the bolt ends.
@export_range(0.0, 1.0) var bolt_foot: float = 0.35
@export var bolt_size: Vector2 = Vector2(90.0, 250.0)
@export var flash: Color = Color(0.85, 0.85, 1.0, 0.4)
@export_range(0.1, 2.0, 0.01, "suffix:s") var fade_time: float = 0.55

var strikes_a_minute: float = 0.0
## The share of the strikes that hit [member spire_top].
var spire_share: float = 0.0
var spire_top: Vector2

var _next: float = 0.0
var _strikes: int = 0
var _view: Rect2


func _draw() -> void:
	var sky: Rect2 = _view.grow(_view.size.x)
	sky.end = Vector2(sky.end.x, 0.0)
	draw_texture_rect(Atlas.solid(), sky, false, flash)
	var x: float = _view.position.x + _view.size.x * lerpf(0.15, 0.85, _chance(40))
	var is_hit: bool = _chance(43) < spire_share
	var size: Vector2 = bolt_size * (1.6 if is_hit else 1.0)
	var foot: Vector2 = spire_top if is_hit else Vector2(x, 0.0)
	draw_set_transform(foot, 0.0, Vector2(signf(_chance(41) - 0.5), 1.0))
	draw_texture_rect(bolt, Rect2(size * Vector2(-bolt_foot, -1.0), size), false)
	if is_hit:
		draw_texture_rect(glow, Rect2().grow(size.x), false)
		# The charge runs down the tower, so that a view of the door alone shows the hit too.
		var height: float = -spire_top.y
		draw_texture_rect(glow, Rect2(-size.x, 0.0, size.x * 2.0, height * 1.5), false)
		draw_texture_rect(bolt, Rect2(-size.x / 2.0, 0.0, size.x, height), false)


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

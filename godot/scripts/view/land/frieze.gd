@tool
class_name Frieze
extends Node2D
## Repeats its [Sprite2D] children without end to the left and right, drawing those near the view.

## The frieze is redrawn whenever an edge of the view passes a multiple of this.
const STEP: float = 160.0

## How far apart the repeats are.
@export_range(16.0, 8000.0) var period: float = 1600.0
## How much it moves with the camera: 0 is on the ground, and 1 is infinitely far.
@export_range(0.0, 1.0) var distance: float = 0.0
@export_custom(PROPERTY_HINT_NONE, "suffix:units/s") var drift: float = 0.0

## If set, it gives the opacity of a sprite at an x. Redraw the frieze when its answers change.
var opacity_at: Callable

var _sprites: Array[Sprite2D] = []
var _left: float = 0.0
var _right: float = 0.0


func _draw() -> void:
	for sprite: Sprite2D in _sprites:
		var target: Rect2 = sprite.get_rect()
		var taken: Rect2 = sprite.transform * target
		target.size *= Vector2(-1.0 if sprite.flip_h else 1.0, -1.0 if sprite.flip_v else 1.0)
		var first: int = ceili((_left - taken.end.x) / period)
		for repeat: int in range(first, ceili((_right - taken.position.x) / period)):
			var tint: Color = sprite.modulate
			if opacity_at:
				tint.a *= opacity_at.call(sprite.position.x + repeat * period)
			if tint.a == 0.0:
				continue
			draw_set_transform_matrix(sprite.transform.translated(Vector2(repeat * period, 0.0)))
			draw_texture_rect(sprite.texture, target, false, tint)


## Hides the sprites, to draw them itself. Until then they are there to be edited.
func take_over() -> void:
	for sprite: Sprite2D in find_children("*", "Sprite2D", false):
		if sprite.visible and sprite.texture:
			_sprites.append(sprite)
		sprite.hide()


## [param view] is in the parent's coordinates. [param pan] is how far the camera has gone sideways.
func show_area(view: Rect2, pan: float, seconds: float) -> void:
	position.x = pan * distance + fmod(seconds * drift, period)
	var left: float = floorf((view.position.x - position.x) / STEP) * STEP
	var right: float = ceilf((view.end.x - position.x) / STEP) * STEP
	if left != _left or right != _right:
		_left = left
		_right = right
		queue_redraw()

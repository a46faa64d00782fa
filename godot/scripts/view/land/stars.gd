@tool
class_name Stars
extends Node2D
## Scatters stars over as much of the sky as is in view.

@export var dot: Texture2D
## The picture of the brightest few.
@export var sparkle: Texture2D
## The sky is divided into squares of this size, with one star in each.
@export_range(24.0, 400.0) var spacing: float = 64.0
## Stars fade below this height.
@export var haze_height: float = 110.0

var _squares: Rect2i


func _draw() -> void:
	for y: int in range(_squares.position.y, 0):
		for x: int in range(_squares.position.x, _squares.end.x):
			var square: Vector2i = Vector2i(x, y)
			var within: Vector2 = Vector2(LandPlan.chance(square, 30), LandPlan.chance(square, 31))
			var at: Vector2 = (Vector2(square) + within) * spacing
			var strength: float = LandPlan.chance(square, 32)
			var is_bright: bool = strength > 0.92
			var size: Vector2 = Vector2.ONE * (7.0 if is_bright else 1.6 + 1.6 * strength)
			var color: Color = Color(
				Color.WHITE, (0.4 + 0.6 * strength) * minf(-at.y / haze_height, 1.0)
			)
			draw_texture_rect(sparkle if is_bright else dot, Rect2(at, size), false, color)


## [param view] is in the parent's coordinates.
func show_area(view: Rect2) -> void:
	var first: Vector2i = ((view.position - position) / spacing).floor()
	var end: Vector2i = ((view.end - position) / spacing).ceil()
	var squares: Rect2i = Rect2i(first, Vector2i(end.x, 0) - first)
	if squares != _squares:
		_squares = squares
		queue_redraw()

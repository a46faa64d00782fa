@tool
class_name Plate
extends Object
## Draws a picture at any size by stretching its middle, so that its corners keep their shape.

## How many units in the picture's middle are stretched.
const MIDDLE: float = 2.0


static func draw(item: CanvasItem, picture: Texture2D, area: Rect2, tint: Color) -> void:
	var own: Vector2 = picture.get_size()
	var end: Vector2 = (own - Vector2(MIDDLE, MIDDLE)) / 2.0
	var cuts: PackedVector2Array = [Vector2.ZERO, end, own - end, own]
	var stops: PackedVector2Array = [area.position, area.position + end, area.end - end, area.end]
	for row: int in 3:
		for column: int in 3:
			var target: Rect2 = _piece(stops, column, row)
			item.draw_texture_rect_region(picture, target, _piece(cuts, column, row), tint)


static func _piece(lines: PackedVector2Array, column: int, row: int) -> Rect2:
	var corner: Vector2 = Vector2(lines[column].x, lines[row].y)
	return Rect2(corner, Vector2(lines[column + 1].x, lines[row + 1].y) - corner)

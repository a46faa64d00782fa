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
	var rows: int = 3
	# At the picture's own height, one row of pieces is enough.
	if area.size.y == own.y:
		rows = 1
		cuts[1].y = own.y
		stops[1].y = area.end.y
	for row: int in rows:
		for column: int in 3:
			var target: Rect2 = _piece(stops, column, row)
			item.draw_texture_rect_region(picture, target, _piece(cuts, column, row), tint)


static func _piece(lines: PackedVector2Array, column: int, row: int) -> Rect2:
	var corner: Vector2 = Vector2(lines[column].x, lines[row].y)
	return Rect2(corner, Vector2(lines[column + 1].x, lines[row + 1].y) - corner)

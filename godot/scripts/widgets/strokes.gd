class_name Strokes
extends Object
## Draws smooth lines and circles. Call these from a control's [method CanvasItem._draw].
##
## The engine smooths an edge over one unit of the canvas, which is three pixels on a 4K screen. So
## these are drawn in the screen's pixels, and stay sharp.


static func line(item: CanvasItem, points: PackedVector2Array, color: Color, width: float) -> void:
	var pixels: float = _begin(item)
	item.draw_polyline(_scaled(points, pixels), color, width * pixels, true)
	_end(item)


## Each two of [param points] are the ends of a segment.
static func segments(
	item: CanvasItem, points: PackedVector2Array, color: Color, width: float
) -> void:
	var pixels: float = _begin(item)
	item.draw_multiline(_scaled(points, pixels), color, width * pixels, true)
	_end(item)


static func ring(item: CanvasItem, at: Vector2, radius: float, color: Color, width: float) -> void:
	var pixels: float = _begin(item)
	item.draw_circle(at * pixels, radius * pixels, color, false, width * pixels, true)
	_end(item)


static func disc(item: CanvasItem, at: Vector2, radius: float, color: Color) -> void:
	var pixels: float = _begin(item)
	item.draw_circle(at * pixels, radius * pixels, color, true, -1.0, true)
	_end(item)


## Returns the screen's pixels to a unit.
static func _begin(item: CanvasItem) -> float:
	var pixels: float = item.get_viewport().get_final_transform().get_scale().x
	item.draw_set_transform(Vector2.ZERO, 0.0, Vector2.ONE / pixels)
	return pixels


static func _end(item: CanvasItem) -> void:
	item.draw_set_transform(Vector2.ZERO)


static func _scaled(points: PackedVector2Array, pixels: float) -> PackedVector2Array:
	return Transform2D.IDENTITY.scaled(Vector2.ONE * pixels) * points

@tool
class_name Cells
extends Object
## Where the grid's cells and rooms lie in the world.


static func rect_of(cell: Vector2i, width: int = 1) -> Rect2:
	return Rect2(Vector2(cell) * Shell.CELL, Shell.CELL * Vector2(width, 1.0))


static func rect_of_room(room: RoomReport) -> Rect2:
	return rect_of(room.cell, room.width)

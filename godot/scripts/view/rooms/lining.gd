@tool
class_name Lining
extends Node2D
## Draws the insulation of the cells that have it.

@export var rooms: VaultRooms
## One cell's length of insulation.
@export var picture: Texture2D
@export_range(1.0, 12.0) var thickness: float = 5.0

var _grid: VaultGrid
var _frame: WorldFrame
var _cells: Dictionary[Vector2i, bool] = {}


func _draw() -> void:
	for cell: Vector2i in _cells:
		if _frame.cells.has_point(cell):
			_draw_cell(cell)


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	rooms.changed.connect(queue_redraw)
	grid.changed.connect(_read)
	_read()


func _read() -> void:
	_cells.clear()
	for cell: Vector2i in Reports.rock(_grid).insulated:
		_cells[cell] = true
	queue_redraw()


## Lines a cell's floor and ceiling, and each wall that no insulated cell shares.
func _draw_cell(cell: Vector2i) -> void:
	var area: Rect2 = Cells.rect_of(cell)
	var strip: Texture2D = Atlas.of(picture)
	for side: Vector2i in Diggings.SIDES:
		if side.y == 0 and cell + side in _cells:
			continue
		var size: Vector2 = area.size if side.y else Vector2(area.size.y, area.size.x)
		draw_set_transform(area.get_center(), Vector2.UP.angle_to(side))
		draw_texture_rect(strip, Rect2(-size / 2.0, Vector2(size.x, thickness)), false)

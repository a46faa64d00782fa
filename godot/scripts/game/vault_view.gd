class_name VaultView
extends Node2D
## All of the vault's drawing. The rest of the game knows only this class's public methods.

const CELL: Vector2 = Vector2(160.0, 100.0)
## How high the door rises above the grid.
const HEADROOM: float = 104.0

var _grid: VaultGrid

@onready var _structure: VaultStructure = %Structure
@onready var _marks: VaultMarks = %Marks
@onready var _crosshair: Control = %Crosshair


static func rect_of(cell: Vector2i, width: int = 1) -> Rect2:
	return Rect2(Vector2(cell) * CELL, CELL * Vector2(width, 1.0))


## [param room] is an entry of [method VaultGrid.rooms].
static func rect_of_room(room: Dictionary) -> Rect2:
	var cell: Vector2i = room["cell"]
	var width: int = room["width"]
	return rect_of(cell, width)


func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	_structure.show_vault(grid)
	grid.built.connect(_marks.flash)
	grid.demolished.connect(_marks.flash)


## The grid, in world coordinates.
func bounds() -> Rect2:
	return Rect2(Vector2.ZERO, Vector2(_grid.size()) * CELL)


func cell_at_screen(point: Vector2) -> Vector2i:
	return Vector2i((make_canvas_position_local(point) / CELL).floor())


## The middle of a cell, in the viewport's coordinates.
func screen_point_of(cell: Vector2i) -> Vector2:
	return get_global_transform_with_canvas() * rect_of(cell).get_center()


## Marks the cells that can take a room.
func show_sites(cells: Array[Vector2i]) -> void:
	_marks.sites = cells


## An empty [param room] selects nothing.
func show_selection(room: Dictionary) -> void:
	_marks.selection = rect_of_room(room) if room else Rect2()


func show_crosshair(is_shown: bool) -> void:
	_crosshair.visible = is_shown


func show_plan(cell: Vector2i, kind: String) -> void:
	var entry: Dictionary = _grid.KINDS[kind]
	_marks.show_ghost(cell, Looks.color(kind, entry), Looks.room_icon(kind), "")


func show_demolition(cell: Vector2i) -> void:
	_marks.show_ghost(cell, _marks.danger_color, _marks.demolition_icon, "")


func show_refusal(cell: Vector2i, reason: String) -> void:
	_marks.show_ghost(cell, _marks.danger_color, null, reason)


func show_cursor(cell: Vector2i) -> void:
	_marks.show_ghost(cell, _marks.site_color, null, "")


func hide_ghost() -> void:
	_marks.show_ghost(Vector2i.ZERO, Color.TRANSPARENT, null, "")


## Answers a click on a refused cell.
func stress_refusal() -> void:
	_marks.shake_reason()

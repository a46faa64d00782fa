class_name SelectionFollower
extends Node
## Keeps the camera, the cell cursor and the selection's frame in step with one another.

@export var view: VaultView
@export var camera: VaultCamera

var _grid: VaultGrid
var _selection: Selection
var _cursor: CellCursor


func attach(session: Session) -> void:
	_grid = session.grid
	_selection = session.selection
	_cursor = session.cursor
	_grid.changed.connect(_show_selection)
	_selection.changed.connect(_show_selection)
	_selection.cell_selected.connect(_on_cell_selected)
	_selection.visited.connect(_on_visited)
	_cursor.changed.connect(_on_cursor_changed)
	_cursor.summoned.connect(_bring_cursor_into_sight)
	_cursor.stepped.connect(_on_cursor_stepped)


## Moves the view if a card has come to hide the selected room or the door.
func uncover_selection() -> void:
	if is_inside_tree() and _selection.is_door:
		_uncover(_cursor.door())
	elif is_inside_tree() and Reports.room_at(_grid, _selection.cell):
		_uncover(_selection.cell)


func _uncover(cell: Vector2i) -> void:
	var area: Rect2 = view.area_of(cell)
	# Visitors and raiders stand to the left of the door.
	if cell == _cursor.door():
		area = area.merge(Cells.rect_of(cell + Vector2i.LEFT * 2))
	camera.uncover(area)


func _show_selection() -> void:
	var is_placed: bool = _selection.is_rock() or Reports.room_at(_grid, _selection.cell)
	view.show_selection(view.area_of(_selection.cell) if is_placed else Rect2(), _selection.dweller)


func _on_cell_selected(cell: Vector2i) -> void:
	_cursor.put(cell)
	_uncover(cell)


func _on_visited(cell: Vector2i) -> void:
	_cursor.put(cell)
	camera.glide_to(view.area_of(cell).get_center())
	_uncover(cell)


func _on_cursor_changed() -> void:
	camera.cursor = Cells.rect_of(_cursor.cell).get_center() if _cursor.is_shown else Vector2.INF


func _on_cursor_stepped() -> void:
	camera.follow(Cells.rect_of(_cursor.cell))


func _bring_cursor_into_sight() -> void:
	var screen: Rect2 = get_viewport().get_visible_rect()
	# The camera may still be on its way to a cursor that is shown.
	var is_followed: bool = _cursor.is_shown and camera.is_moving()
	var is_in_sight: bool = is_followed or screen.has_point(view.screen_point_of(_cursor.cell))
	if not (is_in_sight and _cursor.is_on_grid()):
		_cursor.put(view.cell_at_screen(screen.get_center()))

class_name Selection
extends Node
## What the side panel is about: a room, a dweller, the door, or nothing.

signal changed

const NOWHERE: Vector2i = Vector2i.MIN
const NOBODY: int = 0

@export var view: VaultView
@export var camera: VaultCamera
@export var cursor: CellCursor

## A cell of the selected room.
var cell: Vector2i = NOWHERE
var dweller: int = NOBODY
var is_door: bool = false

var _grid: VaultGrid
var _people: VaultPeople


func attach(grid: VaultGrid) -> void:
	_grid = grid
	_people = VaultPeople.of(grid)
	grid.changed.connect(_show)


func clear() -> void:
	_select(NOWHERE, NOBODY, false)


func select_room(at: Vector2i) -> void:
	_select(at, NOBODY, false)
	var room: Dictionary = _grid.room_at(at)
	if room:
		cursor.put(at)
		camera.uncover(VaultView.rect_of_room(room))


func select_dweller(id: int) -> void:
	_select(NOWHERE, id, false)


func select_door() -> void:
	_select(NOWHERE, NOBODY, true)
	cursor.put(cursor.door())
	camera.uncover(VaultView.rect_of(cursor.door()))


func is_empty() -> bool:
	return not is_door and _grid.room_at(cell).is_empty() and _people.dweller(dweller).is_empty()


## Whether the selected room or door is at [param at].
func holds(at: Vector2i) -> bool:
	var room: Dictionary = _grid.room_at(at)
	return room == _grid.room_at(cell) if room else is_door and at == cursor.door()


## Glides aside if the side panel hides the selected dweller.
func uncover_dweller() -> void:
	var report: Dictionary = _people.dweller(dweller)
	if report:
		var at: Vector2i = _cell_of(report)
		camera.uncover(VaultView.rect_of(at))


## Visits the room or the door at [param at].
func visit(at: Vector2i) -> void:
	if at == cursor.door():
		visit_door()
	else:
		visit_room(at)


## Selects the room, and takes the camera to it. So do the next two.
func visit_room(at: Vector2i) -> void:
	select_room(at)
	camera.glide_to(view.middle_of(at))


func visit_dweller(id: int) -> void:
	var report: Dictionary = _people.dweller(id)
	if report:
		var at: Vector2i = _cell_of(report)
		select_dweller(id)
		cursor.put(at)
		camera.glide_to(view.middle_of(at))


func visit_door() -> void:
	select_door()
	camera.glide_to(view.middle_of(cursor.door()))


## A traveller who has left the picture is looked for at the door.
func _cell_of(report: Dictionary) -> Vector2i:
	return cursor.door() if report["is_away"] and not report["is_travelling"] else report["cell"]


func _select(at: Vector2i, id: int, door: bool) -> void:
	cell = at
	dweller = id
	is_door = door
	if not is_empty():
		Sounds.play("select")
	_show()
	changed.emit()


func _show() -> void:
	view.show_selection(_grid.room_at(cell), dweller)

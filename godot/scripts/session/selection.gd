# gdlint: disable=max-public-methods
class_name Selection
extends Node
## What the player has chosen: a building tool, or else a room, a dweller, the door or a cell of
## rock.

## Another room, dweller or door is selected, or none.
signal changed
## A tool was chosen or put down, or its option was switched.
signal tool_changed
## The room or door at [param at] was selected, so the side panel should not hide it.
signal cell_selected(at: Vector2i)
## The camera should go to [param at].
signal visited(at: Vector2i)

const NOWHERE: Vector2i = Vector2i.MIN
const NOBODY: int = 0
const NO_TOOL: String = ""
## The ids of the two other tools start with a colon, which a kind's id cannot.
const DEMOLISH: String = ":demolish"
const MOVE: String = ":move"

## A cell of the selected room, or the selected rock.
var cell: Vector2i = NOWHERE
var dweller: int = NOBODY
var is_door: bool = false
## The id of a kind of room to build, [constant DEMOLISH], [constant MOVE] or [constant NO_TOOL].
var tool: String = NO_TOOL
## Whether a cell beside an upgraded room of its kind is built at that room's level.
var matches_level: bool = true
## The room that the [constant MOVE] tool moves.
var moved_room: RoomReport

var _grid: VaultGrid
## Whether [member cell] was chosen as rock. A room that is gone leaves nothing selected.
var _wants_rock: bool = false


func attach(grid: VaultGrid) -> void:
	_grid = grid


func choose_tool(new_tool: String) -> void:
	clear()
	tool = new_tool
	tool_changed.emit()


## Chooses a tool, or puts it down if it is chosen already.
func toggle_tool(other: String) -> void:
	choose_tool(NO_TOOL if other == tool else other)


func toggle_matching() -> void:
	matches_level = not matches_level
	tool_changed.emit()


## Chooses the [constant MOVE] tool for [param room].
func pick_up(room: RoomReport) -> void:
	moved_room = room
	choose_tool(MOVE)


func clear() -> void:
	_select(NOWHERE, NOBODY, false)


func select_room(at: Vector2i) -> void:
	_select(at, NOBODY, false)
	if Reports.room_at(_grid, at):
		cell_selected.emit(at)


## Selects a cell of rock or a tunnel. Any other cell clears the selection.
func select_rock(at: Vector2i) -> void:
	_select(at, NOBODY, false, true)
	if is_rock():
		cell_selected.emit(at)


func select_dweller(id: int) -> void:
	_select(NOWHERE, id, false)


func select_door() -> void:
	_select(NOWHERE, NOBODY, true)
	cell_selected.emit(_door())


func is_rock() -> bool:
	var is_inside: bool = _wants_rock and Rect2i(Vector2i.ZERO, _grid.size()).has_point(cell)
	return is_inside and cell.x != _grid.shaft_column() and not Reports.room_at(_grid, cell)


## Whether no room, dweller, door or rock is selected. A tool doesn't count.
func is_empty() -> bool:
	return not (
		is_door or is_rock() or Reports.room_at(_grid, cell) or Reports.dweller(_grid, dweller)
	)


## Whether the selected room, door or rock is at [param at].
func holds(at: Vector2i) -> bool:
	var room: RoomReport = Reports.room_at(_grid, at)
	if not room:
		return (is_door and at == _door()) or (is_rock() and at == cell)
	var selected: RoomReport = Reports.room_at(_grid, cell)
	return selected and selected.id == room.id


## The kind of the selected room or of the room to be built, or an empty string.
func kind() -> String:
	var room: RoomReport = Reports.room_at(_grid, cell)
	if room:
		return room.kind
	return tool if tool in Reports.kinds(_grid) else ""


## Where the selected dweller is, or [constant NOWHERE]. One in the ruins counts as at the door.
func dweller_cell() -> Vector2i:
	var report: DwellerReport = Reports.dweller(_grid, dweller)
	if not report:
		return NOWHERE
	return _door() if report.is_away and not report.is_travelling else report.cell


## Selects the room or the door at [param at], and takes the camera there.
func visit(at: Vector2i) -> void:
	if at == _door():
		select_door()
	else:
		select_room(at)
	visited.emit(at)


func visit_door() -> void:
	visit(_door())


func visit_dweller(id: int) -> void:
	if Reports.dweller(_grid, id):
		select_dweller(id)
		visited.emit(dweller_cell())


func _door() -> Vector2i:
	return CellCursor.door_of(_grid)


func _select(at: Vector2i, id: int, door: bool, rock: bool = false) -> void:
	_wants_rock = rock
	cell = at
	dweller = id
	is_door = door
	if not is_empty():
		Sounds.play("select")
	if tool != NO_TOOL:
		tool = NO_TOOL
		tool_changed.emit()
	changed.emit()

class_name Staffer
extends Node
## Lets the player drag a dweller to a job. One who is dropped on an incident goes to fight it.

@export var view: VaultView
@export var camera: VaultCamera

var _session: Session
var _grid: VaultGrid
var _held: int = Selection.NOBODY
var _grabbed_at: Vector2
var _is_dragging: bool = false


# This uses `_input()` so that a drag that began in the world continues over the HUD.
func _input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if _held == Selection.NOBODY:
		return
	if event.is_canceled():
		_let_go()
	elif event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		_let_go()
	elif mouse and mouse.button_mask & MOUSE_BUTTON_MASK_LEFT == 0:
		_drop(mouse.position)
	elif mouse and (_is_dragging or mouse.position.distance_to(_grabbed_at) > camera.slack):
		if not _is_dragging:
			view.show_drop_targets(_drop_targets())
		_is_dragging = true
		view.show_carried(_held, mouse.position)


func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if not click or not click.pressed or click.button_index != MOUSE_BUTTON_LEFT:
		return
	var id: int = view.dweller_at_screen(click.position)
	if _session.selection.tool == Selection.NO_TOOL and id != Selection.NOBODY:
		get_viewport().set_input_as_handled()
		get_viewport().gui_release_focus()
		_session.selection.select_dweller(id)
		_held = id
		_grabbed_at = click.position


func attach(session: Session) -> void:
	_session = session
	_grid = session.grid


## Where the held dweller can go: to fight an incident, or to a job, with what they would add there.
func _drop_targets() -> Array[DropTarget]:
	var targets: Array[DropTarget] = []
	var affected_cells: Array[Vector2i] = []
	var incident: IncidentReport = Reports.incident(_grid)
	for affected: AffectedRoomReport in incident.outbreaks if incident else []:
		var room: RoomReport = affected.room
		var cell: Vector2i = room.cell if room else affected.cell
		affected_cells.append(cell)
		if not _grid.check_command(Command.send(cell, _held)):
			var area: Rect2 = Cells.rect_of_room(room) if room else Cells.rect_of(cell)
			targets.append(DropTarget.new(area, tr("Send help"), false))
	for room: RoomReport in Reports.rooms(_grid):
		var code: String = _session.people.check_assign(_held, room.cell)
		if code in ["", RefusalCode.ROOM_FULL] and room.cell not in affected_cells:
			var prospect: ProspectReport = Reports.prospect(_grid, _held, room.cell)
			var adds: String = PeopleText.adds(_grid, prospect)
			if prospect.ties:
				adds += " · " + TieText.name_of(TieText.foremost(prospect.ties))
			targets.append(DropTarget.new(Cells.rect_of_room(room), adds, code != ""))
	return targets


func _drop(point: Vector2) -> void:
	var id: int = _held
	var is_dropped: bool = _is_dragging and not get_viewport().gui_get_hovered_control()
	var cell: Vector2i = (
		_session.cursor.door() if view.is_door_at(point) else view.cell_at_screen(point)
	)
	if not _is_dragging and _session.selection.dweller_cell() != Selection.NOWHERE:
		camera.uncover(Cells.rect_of(_session.selection.dweller_cell()))
	_let_go()
	if is_dropped and _grid.check_command(Command.send(cell, id)) != RefusalCode.NO_INCIDENT:
		_session.assignments.apply(Command.send(cell, id))
	elif is_dropped and Reports.room_at(_grid, cell):
		_session.assignments.assign(id, cell)


func _let_go() -> void:
	_held = Selection.NOBODY
	_is_dragging = false
	view.show_carried(Selection.NOBODY, Vector2.ZERO)
	view.show_drop_targets([])

class_name Staffer
extends Node
## Lets the player drag a dweller to a job. One who is dropped on an incident goes to fight it.

@export var view: VaultView
@export var camera: VaultCamera

var _session: Session
var _grid: VaultGrid
var _people: VaultPeople
var _campaign: VaultCampaign
var _held: int = Selection.NOBODY
var _grabbed_at: Vector2
var _is_dragging: bool = false


# A drag that began in the world goes on over the HUD.
func _input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if _held == Selection.NOBODY:
		return
	if event.is_action_pressed("ui_cancel"):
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
	_people = session.people
	_campaign = session.campaign


## Each workplace, and what the dweller in hand would add there; and each place to fight.
func _drop_targets() -> Array[DropTarget]:
	var targets: Array[DropTarget] = []
	var affected_cells: Array[Vector2i] = []
	for affected: Dictionary in _campaign.incident().get("outbreaks", []):
		var room: Dictionary = affected.get("room", {"cell": affected["cell"], "width": 1})
		var cell: Vector2i = room["cell"]
		affected_cells.append(cell)
		if not _campaign.check(_sending(_held, cell)):
			var area: Rect2 = Cells.rect_of_room(RoomReport.new(room))
			targets.append(DropTarget.new(area, tr("Send help"), false))
	for room: Dictionary in _grid.rooms():
		var cell: Vector2i = room["cell"]
		var code: String = _people.check_assign(_held, cell)
		if code in ["", "room_full"] and cell not in affected_cells:
			var adds: String = PeopleText.adds(_grid, Reports.prospect(_grid, _held, cell))
			targets.append(DropTarget.new(view.area_of(cell), adds, code != ""))
	return targets


func _sending(id: int, cell: Vector2i) -> Dictionary:
	return {"type": "send", "cell": cell, "dweller": id}


func _drop(point: Vector2) -> void:
	var id: int = _held
	var is_dropped: bool = _is_dragging and not get_viewport().gui_get_hovered_control()
	var cell: Vector2i = (
		_session.cursor.door() if view.is_door_at(point) else view.cell_at_screen(point)
	)
	if not _is_dragging and _session.selection.dweller_cell() != Selection.NOWHERE:
		camera.uncover(Cells.rect_of(_session.selection.dweller_cell()))
	_let_go()
	if is_dropped and _campaign.check(_sending(id, cell)) != "no_incident":
		_session.assignments.apply(_sending(id, cell))
	elif is_dropped and _grid.room_at(cell):
		_session.assignments.assign(id, cell)


func _let_go() -> void:
	_held = Selection.NOBODY
	_is_dragging = false
	view.show_carried(Selection.NOBODY, Vector2.ZERO)
	view.show_drop_targets([])

class_name Builder
extends Node
## Turns clicks and keys into the chosen tool's commands. With no tool, a click selects.
##
## It aims with the mouse, or for a player without one, with the [CellCursor]. A finger can't
## hover, so its first tap on a cell aims the tool, and its second uses it.

@export var view: VaultView
@export var camera: VaultCamera

var _session: Session
var _grid: VaultGrid
var _selection: Selection
var _cursor: CellCursor
var _mouse: Vector2 = Vector2.INF
var _tapped: Vector2i = Selection.NOWHERE
var _pressed_button: MouseButton = MOUSE_BUTTON_NONE
## Where the chosen kind can be built.
var _sites: Array[Vector2i] = []
var _aim: Vector2i = Selection.NOWHERE
## True after a command succeeds on the aimed cell, so that the ghost doesn't then show a refusal.
var _has_acted_at_aim: bool = false


func _process(_delta: float) -> void:
	var cell: Vector2i = _aimed_cell()
	if cell != _aim:
		_aim = cell
		_has_acted_at_aim = false
		show_aim()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_MOUSE_EXIT:
		_mouse = Vector2.INF


func _input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse:
		_mouse = mouse.position
		if mouse.is_pressed():
			_pressed_button = MOUSE_BUTTON_NONE


func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click:
		_on_click(click)
	elif not event.is_pressed() or event.is_echo() or not HudFocus.is_free(get_viewport()):
		return
	elif (
		event.is_action("ui_cancel")
		and (_selection.tool != Selection.NO_TOOL or not _selection.is_empty())
	):
		_selection.choose_tool(Selection.NO_TOOL)
	elif event.is_action("pause") or (event.is_action("ui_cancel") and event is InputEventKey):
		_session.pause_requested.emit()
	elif event.is_action("interact"):
		_use_cursor()


func attach(session: Session) -> void:
	_session = session
	_grid = session.grid
	_selection = session.selection
	_cursor = session.cursor
	_grid.changed.connect(_show_sites)
	_grid.happened.connect(_on_happened)
	_cursor.changed.connect(show_aim)
	_selection.tool_changed.connect(_on_tool_changed)
	session.overlay.changed.connect(show_aim)
	_show_sites()


## Whether a room can be built depends on the stocks too, so call this as time passes.
func show_aim() -> void:
	var is_aiming: bool = _aim != Selection.NOWHERE
	var has_tool: bool = _selection.tool != Selection.NO_TOOL
	if is_aiming and has_tool and not _has_acted_at_aim and _aim != _cursor.door():
		_show_ghost()
		return
	view.overlay.preview({})
	var terms: String = view.overlay.explain(_aim) if is_aiming and not has_tool else ""
	if terms or (is_aiming and _cursor.is_shown):
		view.show_cursor(_aim, terms)
	else:
		view.hide_ghost()


## Whether a pointer is looking for a site in the vault, and [param screen_area] has one.
func is_seeking_under(screen_area: Rect2) -> bool:
	if _cursor.is_shown or _aim == Selection.NOWHERE:
		return false
	return _sites.any(
		func(site: Vector2i) -> bool: return screen_area.has_point(view.screen_point_of(site))
	)


func _on_tool_changed() -> void:
	_tapped = Selection.NOWHERE
	_has_acted_at_aim = false
	var is_moving: bool = _selection.tool == Selection.MOVE
	var kind: String = _selection.moved_room.kind if is_moving else _selection.kind()
	var is_held: bool = kind != "" and _selection.tool != Selection.NO_TOOL
	_session.overlay.lend(FieldText.purpose(_grid, kind) if is_held else OverlayChoice.NONE)
	_show_sites()


func _on_happened(fields: Dictionary) -> void:
	if VaultEvent.type_of(fields) == VaultEvent.DUG:
		_show_sites()


# A click acts when the button is let go, since until then it may turn into a drag.
func _on_click(click: InputEventMouseButton) -> void:
	if click.pressed:
		_pressed_button = click.button_index
		if click.button_index == MOUSE_BUTTON_LEFT:
			get_viewport().gui_release_focus()
	elif click.button_index == _pressed_button:
		# A screen may take the next press and leave its release, or open while the button is held.
		_pressed_button = MOUSE_BUTTON_NONE
		if camera.has_dragged or get_tree().has_group(Overlay.OPEN_GROUP):
			return
		if click.button_index == MOUSE_BUTTON_RIGHT:
			_selection.choose_tool(Selection.NO_TOOL)
		elif click.button_index == MOUSE_BUTTON_LEFT:
			_use_point(click.position)


func _use_point(point: Vector2) -> void:
	if _selection.tool == Selection.NO_TOOL and view.is_project_at(point):
		_session.headquarters_requested.emit("goals")
	elif _selection.tool == Selection.NO_TOOL and view.is_trader_at(point):
		_session.headquarters_requested.emit("factions")
	elif _selection.tool == Selection.NO_TOOL and view.is_memorial_at(point):
		_session.headquarters_requested.emit("memorial")
	elif view.is_door_at(point):
		_use_at(_cursor.door())
	elif _is_aimed_by_taps() and _tapped != view.cell_at_screen(point):
		_tapped = view.cell_at_screen(point)
	else:
		_use_at(view.cell_at_screen(point))
		_tapped = Selection.NOWHERE if _has_acted_at_aim else _tapped


func _is_aimed_by_taps() -> bool:
	return Devices.is_touch() and _selection.tool != Selection.NO_TOOL


func _use_cursor() -> void:
	# The first press only shows the cursor, so that the player sees where the next will act.
	if _cursor.summon():
		return
	if _selection.tool == Selection.NO_TOOL and _selection.holds(_cursor.cell):
		_session.panel_requested.emit()
	else:
		_use_at(_cursor.cell)


func _use_at(cell: Vector2i) -> void:
	if cell == _cursor.door():
		_selection.select_door()
		return
	if _selection.tool == Selection.NO_TOOL:
		_select_at(cell)
		return
	_has_acted_at_aim = not _grid.apply_command(_command_at(_target_of(cell)))
	show_aim()
	if not _has_acted_at_aim:
		view.stress_refusal()
	elif _selection.tool == Selection.MOVE:
		_selection.select_room(cell)


# A second click on rock drops it, since a deep vault may show nothing else to click on.
func _select_at(cell: Vector2i) -> void:
	if Reports.room_at(_grid, cell):
		_selection.select_room(cell)
	elif _selection.holds(cell):
		_selection.clear()
	else:
		_selection.select_rock(cell)


## The cell that the tool acts on when it is aimed at [param cell]. For a move, that is where the
## room's left end goes, since any of a wide room's cells may land on the one that is aimed at.
func _target_of(cell: Vector2i) -> Vector2i:
	if _selection.tool == Selection.MOVE:
		for offset: int in _selection.moved_room.width:
			var target: Vector2i = cell + Vector2i.LEFT * offset
			if _grid.check_command(_command_at(target)) in PlanText.FITS:
				return target
	return cell


func _command_at(target: Vector2i) -> Dictionary:
	if _selection.tool == Selection.DEMOLISH:
		return Command.demolish(target)
	if _selection.tool == Selection.MOVE:
		return Command.move(_selection.moved_room.cell, target)
	if _selection.matches_level and _grid.check_extend(_selection.tool, target) in PlanText.FITS:
		return Command.extend(_selection.tool, target)
	return Command.build(_selection.tool, target)


func _aimed_cell() -> Vector2i:
	var viewport: Viewport = get_viewport()
	if _cursor.is_shown:
		return Selection.NOWHERE if viewport.gui_get_focus_owner() else _cursor.cell
	if _is_aimed_by_taps():
		return _tapped
	if _mouse in [Vector2.INF, TouchService.OFF_SCREEN] or viewport.gui_get_hovered_control():
		return Selection.NOWHERE
	return view.cell_at_screen(_mouse)


func _show_sites() -> void:
	_sites = []
	if _selection.tool in Reports.kinds(_grid):
		for floor_index: int in _grid.size().y:
			for column: int in _grid.size().x:
				if (
					_grid.check_build(_selection.tool, Vector2i(column, floor_index))
					in PlanText.FITS
				):
					_sites.append(Vector2i(column, floor_index))
	view.show_sites(_sites)
	_aim = _aimed_cell()
	show_aim()


func _show_ghost() -> void:
	var target: Vector2i = _target_of(_aim)
	var command: Dictionary = _command_at(target)
	var plan: PlanReport = Reports.plan_command(_grid, command)
	view.overlay.preview(command if plan.refusal in PlanText.FITS else {})
	var text: String = PlanText.of(_grid, plan, _selection.tool)
	var moved: RoomReport = _selection.moved_room if _selection.tool == Selection.MOVE else null
	var width: int = moved.width if moved else 1
	if plan.refusal:
		view.show_refusal(target, width, text)
	elif _selection.tool == Selection.DEMOLISH:
		view.show_demolition(target, text)
	else:
		var kind: String = moved.kind if moved else _selection.tool
		var warnings: PackedStringArray = FieldText.warnings(_grid, kind, plan.fields)
		view.show_plan(target, width, kind, text, "\n".join(warnings))

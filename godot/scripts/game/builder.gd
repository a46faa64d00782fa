class_name Builder
extends Node
## Turns clicks and keys into commands, with the chosen tool.
##
## It aims with the mouse, or for a player without one, with the middle of the screen.

## The tool, the selection or the way of aiming has changed.
signal changed
signal pause_requested

const NO_TOOL: String = ""
## No kind can have this id.
const DEMOLISH: String = ":demolish"
const NOWHERE: Vector2i = Vector2i.MIN
## These take up the first kinds, unless they are bound to an action.
const KIND_KEYS: Array[Key] = [KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9]
const AIMING_ACTIONS: Array[String] = ["move_left", "move_right", "move_up", "move_down"]

@export var view: VaultView

## A kind's id, [constant DEMOLISH] or [constant NO_TOOL].
var tool: String = NO_TOOL
## A cell of the selected room.
var selected: Vector2i = NOWHERE
var aims_by_keys: bool = false

var _grid: VaultGrid
var _mouse: Vector2 = Vector2.INF
var _aim: Vector2i = NOWHERE


func _process(_delta: float) -> void:
	var cell: Vector2i = _aimed_cell()
	if cell != _aim:
		_aim = cell
		_show_aim()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_MOUSE_EXIT:
		_mouse = Vector2.INF


func _input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse and mouse.position != _mouse:
		_mouse = mouse.position
		_aim_by_keys(false)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click:
		if click.button_index == MOUSE_BUTTON_LEFT:
			_use_at(view.cell_at_screen(click.position))
	elif event.is_action("ui_cancel") and tool != NO_TOOL:
		choose(NO_TOOL)
	elif event.is_action("pause") or event.is_action("ui_cancel"):
		pause_requested.emit()
	else:
		_on_key(event)


func work_on(grid: VaultGrid) -> void:
	_grid = grid
	grid.changed.connect(_refresh)
	_refresh()


func choose(new_tool: String) -> void:
	tool = new_tool
	selected = NOWHERE
	_refresh()


## Takes up a tool, or puts it down if it is in hand.
func toggle(other: String) -> void:
	choose(NO_TOOL if other == tool else other)


func _on_key(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	var kinds: Array = _grid.KINDS.keys()
	if event.is_action("interact"):
		# The first press only shows where the next will land.
		if aims_by_keys:
			_use_at(_aimed_cell())
		_aim_by_keys(true)
	elif event.is_action("next_tool"):
		var tools: Array = [NO_TOOL] + kinds + [DEMOLISH]
		var step: int = -1 if key and key.shift_pressed else 1
		choose(str(tools[posmod(tools.find(tool) + step, tools.size())]))
	elif event.is_action("demolish"):
		toggle(DEMOLISH)
	elif AIMING_ACTIONS.any(event.is_action):
		_aim_by_keys(aims_by_keys or not _mouse.is_finite())
	elif key and not GameSettingsService.ACTION_LABELS.keys().any(event.is_action):
		var index: int = KIND_KEYS.find(key.physical_keycode)
		if index >= 0 and index < kinds.size():
			toggle(str(kinds[index]))


func _use_at(cell: Vector2i) -> void:
	if tool == NO_TOOL:
		selected = cell
		_refresh()
		return
	var refusal: String = _grid.demolish(cell) if tool == DEMOLISH else _grid.build(tool, cell)
	if refusal:
		view.stress_refusal()
	else:
		# The cell has only just been worked on, so scolding the player for it would be odd.
		view.hide_ghost()


func _check(cell: Vector2i) -> String:
	return _grid.check_demolish(cell) if tool == DEMOLISH else _grid.check_build(tool, cell)


func _aimed_cell() -> Vector2i:
	var viewport: Viewport = get_viewport()
	if aims_by_keys:
		return view.cell_at_screen(viewport.get_visible_rect().get_center())
	if not _mouse.is_finite() or viewport.gui_get_hovered_control():
		return NOWHERE
	return view.cell_at_screen(_mouse)


func _aim_by_keys(by_keys: bool) -> void:
	if by_keys != aims_by_keys:
		aims_by_keys = by_keys
		_refresh()


func _refresh() -> void:
	var sites: Array[Vector2i] = []
	if tool not in [NO_TOOL, DEMOLISH]:
		for floor_index: int in _grid.size().y:
			for column: int in _grid.size().x:
				if not _check(Vector2i(column, floor_index)):
					sites.append(Vector2i(column, floor_index))
	view.show_sites(sites)
	view.show_selection(_grid.room_at(selected))
	_aim = _aimed_cell()
	_show_aim()
	changed.emit()


func _show_aim() -> void:
	view.show_crosshair(aims_by_keys)
	if _aim == NOWHERE or (tool == NO_TOOL and not aims_by_keys):
		view.hide_ghost()
	elif tool == NO_TOOL:
		view.show_cursor(_aim)
	else:
		_show_ghost()


func _show_ghost() -> void:
	var refusal: String = _check(_aim)
	if refusal:
		view.show_refusal(_aim, Phrases.refusal(refusal))
	elif tool == DEMOLISH:
		view.show_demolition(_aim)
	else:
		view.show_plan(_aim, tool)

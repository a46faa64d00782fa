class_name Builder
extends Node
## Turns clicks and keys into works, with the chosen tool. With no tool, a click selects.
##
## It aims with the mouse, or for a player without one, with the middle of the screen.

## The tool or the way of aiming has changed.
signal changed
signal pause_requested

const NO_TOOL: String = ""
## No kind can have these ids.
const DEMOLISH: String = ":demolish"
const MOVE: String = ":move"
const NOWHERE: Vector2i = Selection.NOWHERE
## These take up the first kinds, unless they are bound to an action.
const KIND_KEYS: Array[Key] = [KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9]
const AIMING_ACTIONS: Array[String] = ["move_left", "move_right", "move_up", "move_down"]
## A site that only the stores can't pay for yet is still a site.
const FITS: Array[String] = ["", "too_expensive", "over_limit"]

@export var view: VaultView
@export var selection: Selection

## A kind's id, [constant DEMOLISH], [constant MOVE] or [constant NO_TOOL].
var tool: String = NO_TOOL
## Whether a cell beside an upgraded room of its kind is built at that room's level.
var matches_level: bool = true
var aims_by_keys: bool = false

var _grid: VaultGrid
var _moved: Dictionary = {}
var _mouse: Vector2 = Vector2.INF
var _aim: Vector2i = NOWHERE
## The cell has only just been worked on, so scolding the player for it would be odd.
var _is_aim_spent: bool = false


func _process(_delta: float) -> void:
	var cell: Vector2i = _aimed_cell()
	if cell != _aim:
		_aim = cell
		_is_aim_spent = false
		show_aim()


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
			get_viewport().gui_release_focus()
			_use_at(click.position)
	elif get_viewport().gui_get_focus_owner():
		return
	elif event.is_action("ui_cancel") and (tool != NO_TOOL or not selection.is_empty()):
		choose(NO_TOOL)
	elif event.is_action("pause") or event.is_action("ui_cancel"):
		pause_requested.emit()
	else:
		_on_key(event)


func work_on(grid: VaultGrid) -> void:
	_grid = grid
	grid.changed.connect(_refresh)
	selection.changed.connect(_on_selection_changed)
	_refresh()


func choose(new_tool: String) -> void:
	selection.clear()
	tool = new_tool
	_is_aim_spent = false
	_refresh()


## Takes up a tool, or puts it down if it is in hand.
func toggle(other: String) -> void:
	choose(NO_TOOL if other == tool else other)


func toggle_matching() -> void:
	matches_level = not matches_level
	_refresh()


func pick_up(room: Dictionary) -> void:
	_moved = room
	choose(MOVE)


## The ghost's verdict depends on the stocks too, so the HUD calls this as time passes.
func show_aim() -> void:
	view.show_crosshair(aims_by_keys)
	if _aim == NOWHERE or _is_aim_spent or (tool == NO_TOOL and not aims_by_keys):
		view.hide_ghost()
	elif tool == NO_TOOL:
		view.show_cursor(_aim)
	else:
		_show_ghost()


func _on_selection_changed() -> void:
	if tool != NO_TOOL:
		tool = NO_TOOL
		_refresh()


func _on_key(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	var kinds: Array = _grid.KINDS.keys()
	if event.is_action("interact"):
		# The first press only shows where the next will land.
		if aims_by_keys:
			_use_at(get_viewport().get_visible_rect().get_center())
		_aim_by_keys(true)
	elif event.is_action("next_tool"):
		var offers: Dictionary = _grid.offers()
		var is_open: Callable = func(kind: String) -> bool: return offers[kind]["is_unlocked"]
		var tools: Array = [NO_TOOL] + kinds.filter(is_open) + [DEMOLISH]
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


func _use_at(point: Vector2) -> void:
	var cell: Vector2i = view.cell_at_screen(point)
	if tool == NO_TOOL:
		if view.is_door_at(point):
			selection.select_door()
		else:
			selection.select_room(cell)
		return
	var order: Array = _order_at(cell)
	var arguments: Array = order.slice(1)
	_is_aim_spent = not _grid.callv(str(order[0]), arguments)
	show_aim()
	if not _is_aim_spent:
		view.stress_refusal()
	elif tool == MOVE:
		selection.select_room(cell)


## The name of the grid's method that the tool would call at [param cell], and its arguments.
func _order_at(cell: Vector2i) -> Array:
	if tool == DEMOLISH:
		return ["demolish", cell]
	if tool != MOVE:
		var extends_room: bool = matches_level and _grid.check_extend(tool, cell) in FITS
		return ["extend" if extends_room else "build", tool, cell]
	# Any of a wide room's cells may land on the one that is aimed at.
	var from: Vector2i = _moved["cell"]
	var width: int = _moved["width"]
	for offset: int in width:
		if _grid.check_move(from, cell + Vector2i.LEFT * offset) in FITS:
			return ["move", from, cell + Vector2i.LEFT * offset]
	return ["move", from, cell]


func _plan(order: Array) -> Dictionary:
	return _grid.plan(str(order[0]), order.slice(1))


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
	if tool in _grid.KINDS:
		for floor_index: int in _grid.size().y:
			for column: int in _grid.size().x:
				if _grid.check_build(tool, Vector2i(column, floor_index)) in FITS:
					sites.append(Vector2i(column, floor_index))
	view.show_sites(sites)
	_aim = _aimed_cell()
	show_aim()
	changed.emit()


func _show_ghost() -> void:
	var order: Array = _order_at(_aim)
	var plan: Dictionary = _plan(order)
	var text: String = PlanText.of(_grid, plan, tool)
	var cell: Vector2i = order.back()
	var width: int = _moved["width"] if tool == MOVE else 1
	if plan["refusal"]:
		view.show_refusal(cell, width, text)
	elif tool == DEMOLISH:
		view.show_demolition(cell, text)
	else:
		view.show_plan(cell, width, str(_moved["kind"]) if tool == MOVE else tool, text)

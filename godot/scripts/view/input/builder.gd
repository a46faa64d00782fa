class_name Builder
extends Node
## Turns clicks and keys into works, with the chosen tool. With no tool, a click selects.
##
## It aims with the mouse, or for a player without one, with the [CellCursor].

## The tool has changed.
signal changed
## The cursor was used on what is already selected.
signal panel_requested
signal pause_requested
## The great project or a trader was clicked, and [param page] of the campaign's screen is about it.
signal page_requested(page: String)

const NO_TOOL: String = ""
## No kind can have these ids.
const DEMOLISH: String = ":demolish"
const MOVE: String = ":move"
const NOWHERE: Vector2i = Selection.NOWHERE
## These take up the first kinds, unless they are bound to an action. So do the number pad's.
const KIND_KEYS: Array[Key] = [KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9]
## A site that only the stores can't pay for yet is still a site.
const FITS: Array[String] = ["", "too_expensive", "over_limit"]

@export var view: VaultView
@export var selection: Selection
@export var cursor: CellCursor
@export var camera: VaultCamera

## A kind's id, [constant DEMOLISH], [constant MOVE] or [constant NO_TOOL].
var tool: String = NO_TOOL
## Whether a cell beside an upgraded room of its kind is built at that room's level.
var matches_level: bool = true
var aims_by_keys: bool:
	get:
		return cursor.is_shown

var _grid: VaultGrid
var _moved: Dictionary = {}
var _mouse: Vector2 = Vector2.INF
var _pressed_button: MouseButton = MOUSE_BUTTON_NONE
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
	elif event.is_action("ui_cancel") and (tool != NO_TOOL or not selection.is_empty()):
		choose(NO_TOOL)
	elif event.is_action("pause") or (event.is_action("ui_cancel") and event is InputEventKey):
		pause_requested.emit()
	else:
		_on_key(event)


func attach(grid: VaultGrid) -> void:
	_grid = grid
	grid.changed.connect(_show_sites)
	grid.happened.connect(_on_happened)
	cursor.changed.connect(show_aim)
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
	if _aim == NOWHERE:
		view.hide_ghost()
	elif tool != NO_TOOL and not _is_aim_spent and _aim != cursor.door():
		_show_ghost()
	elif aims_by_keys:
		view.show_cursor(_aim)
	else:
		view.hide_ghost()


func _on_happened(event: Dictionary) -> void:
	if event["type"] == "dug":
		_show_sites()


func _on_selection_changed() -> void:
	if tool != NO_TOOL:
		tool = NO_TOOL
		_refresh()


# A click acts when the button is let go, since until then it may turn into a drag.
func _on_click(click: InputEventMouseButton) -> void:
	if click.pressed:
		_pressed_button = click.button_index
		if click.button_index == MOUSE_BUTTON_LEFT:
			get_viewport().gui_release_focus()
	elif click.button_index == _pressed_button and not camera.has_dragged:
		if click.button_index == MOUSE_BUTTON_RIGHT:
			choose(NO_TOOL)
		elif click.button_index == MOUSE_BUTTON_LEFT:
			_use_point(click.position)


func _use_point(point: Vector2) -> void:
	if tool == NO_TOOL and view.is_project_at(point):
		page_requested.emit("goals")
	elif tool == NO_TOOL and view.is_trader_at(point):
		page_requested.emit("factions")
	else:
		_use_at(cursor.door() if view.is_door_at(point) else view.cell_at_screen(point))


func _on_key(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	var kinds: Array = _grid.KINDS.keys()
	if event.is_action("interact"):
		_use_cursor()
	elif event.is_action("next_tool") or event.is_action("previous_tool"):
		var offers: Dictionary = _grid.offers()
		var is_open: Callable = func(kind: String) -> bool: return offers[kind]["is_unlocked"]
		var tools: Array = [NO_TOOL] + kinds.filter(is_open) + [DEMOLISH]
		var step: int = -1 if event.is_action("previous_tool") or (key and key.shift_pressed) else 1
		choose(str(tools[posmod(tools.find(tool) + step, tools.size())]))
		if not key:
			cursor.summon()
	elif event.is_action("demolish"):
		toggle(DEMOLISH)
	elif key and not GameSettingsService.ACTION_LABELS.keys().any(event.is_action):
		var index: int = KIND_KEYS.find(_plain_key(key))
		if index >= 0 and index < kinds.size() and not Devices.has_modifier(key):
			toggle(str(kinds[index]))


## The top row's key for a digit of the number pad. Without Num Lock, those are arrows and the like.
func _plain_key(key: InputEventKey) -> int:
	var code: Key = key.physical_keycode
	var is_digit: bool = code >= KEY_KP_0 and code <= KEY_KP_9 and key.keycode in [KEY_NONE, code]
	return code - KEY_KP_0 + KEY_0 if is_digit else code


func _use_cursor() -> void:
	# The first press only shows where the next will land.
	if cursor.summon():
		return
	if tool == NO_TOOL and selection.holds(cursor.cell):
		panel_requested.emit()
	else:
		_use_at(cursor.cell)


func _use_at(cell: Vector2i) -> void:
	if cell == cursor.door():
		selection.select_door()
		return
	if tool == NO_TOOL:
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
		return NOWHERE if viewport.gui_get_focus_owner() else cursor.cell
	if not _mouse.is_finite() or viewport.gui_get_hovered_control():
		return NOWHERE
	return view.cell_at_screen(_mouse)


func _refresh() -> void:
	_show_sites()
	changed.emit()


func _show_sites() -> void:
	var sites: Array[Vector2i] = []
	if tool in _grid.KINDS:
		for floor_index: int in _grid.size().y:
			for column: int in _grid.size().x:
				if _grid.check_build(tool, Vector2i(column, floor_index)) in FITS:
					sites.append(Vector2i(column, floor_index))
	view.show_sites(sites)
	_aim = _aimed_cell()
	show_aim()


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

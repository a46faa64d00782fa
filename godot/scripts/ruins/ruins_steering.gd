class_name RuinsSteering
extends Node
## Turns keys, a gamepad and the mouse on the board into the hero's actions, walks and looks.

## The player has chosen a [RuinsAction]. The listener must play it before it returns.
signal action_chosen(action: Dictionary)
signal refused(code: String)
## The player has pressed one of [constant SHORTCUTS], or [code]pause[/code].
signal shortcut_pressed(action: String)
## The aim, the walk, the inspected foe or the tile under the pointer has changed.
signal changed

## What a left click on a tile does. STEP takes one step toward it, since a foe is near.
enum Click { NOTHING, THROW, WAIT, STRIKE, LOOK, STEP, WALK }

const MOVES: Dictionary[String, String] = {
	"move_up": DirectionCode.NORTH,
	"move_right": DirectionCode.EAST,
	"move_down": DirectionCode.SOUTH,
	"move_left": DirectionCode.WEST,
	"ui_up": DirectionCode.NORTH,
	"ui_right": DirectionCode.EAST,
	"ui_down": DirectionCode.SOUTH,
	"ui_left": DirectionCode.WEST,
}
## The input actions that are passed on to [RuinsScreen].
const SHORTCUTS: Array[String] = [
	"undo",
	"staff",
	"help",
	"next_panel",
	"ui_page_up",
	"ui_page_down",
	"speed_1",
	"speed_2",
	"speed_3"
]
## The events that stop a walk.
const ALARMS: Array[String] = [
	RuinsEvent.SPOTTED,
	RuinsEvent.HURT,
	RuinsEvent.HARMED,
	RuinsEvent.HIT,
	RuinsEvent.READIED,
	RuinsEvent.ENDED
]
const NOWHERE: Vector2i = RuinsMarks.NOWHERE
const NOBODY: int = -1

@export var board: RuinsBoard

var is_aiming: bool = false
## Where the hero is walking.
var goal: Vector2i = NOWHERE
## The tile under the pointer.
var hovered: Vector2i = NOWHERE

var _run: RuinsRun
var _state: RunReport
var _at: Vector2i
var _inspected: int = NOBODY
var _pointer: Vector2 = Vector2.INF
var _wait: float = 0.0
var _repeater: Repeater = Repeater.new()


func _ready() -> void:
	_repeater.delay = 0.25
	_repeater.interval = RuinsPiece.STEP_TIME
	board.gui_input.connect(_on_input)
	board.focus_exited.connect(halt)
	board.mouse_exited.connect(_point_at.bind(Vector2.INF))
	board.scrolled.connect(func() -> void: _point_at(_pointer))
	Devices.follow(self, changed.emit)


func _process(delta: float) -> void:
	if goal != NOWHERE:
		_wait -= delta
		if _wait <= 0.0:
			_walk_on()
	elif _repeater.is_due(delta):
		_repeat()


func begin(run: RuinsRun, state: RunReport) -> void:
	_run = run
	_inspected = NOBODY
	halt()
	follow(state, [])


## Called after each turn. A foe's appearance, a blow or the level's end stops a walk.
func follow(state: RunReport, events: Array[RuinsEvent]) -> void:
	_state = state
	_at = state.at
	is_aiming = false
	if not _foe_with_id(_inspected):
		_inspected = NOBODY
	for event: RuinsEvent in events:
		if event.type in ALARMS:
			halt()
	changed.emit()


## Ends a walk, and the repeats of a held direction.
func halt() -> void:
	_repeater.hold("")
	if goal != NOWHERE:
		goal = NOWHERE
		changed.emit()


func wait() -> void:
	halt()
	action_chosen.emit(RuinsAction.wait())


func toggle_aim() -> void:
	halt()
	if not is_aiming and _run.flights().is_empty():
		refused.emit(_run.check(RuinsAction.throw(_state.facing)))
	else:
		is_aiming = not is_aiming
		changed.emit()


## Inspects the next known foe, from the nearest to the furthest, and then none.
func look(turn: int = 1) -> void:
	halt()
	if _state.foes.is_empty():
		refused.emit(RuinsText.NO_FOE)
		return
	var keys: Array = _state.foes.map(_sort_key)
	keys.sort()
	var ids: Array = keys.map(func(key: Array) -> int: return key[-1]) + [NOBODY]
	_inspected = ids[posmod(ids.find(_inspected) + turn, ids.size())]
	changed.emit()


## Starts a walk to [param tile]. It takes the first step even in danger, and stops there.
func walk_to(tile: Vector2i) -> void:
	halt()
	is_aiming = false
	if tile == _at:
		changed.emit()
	elif _run.route(tile).is_empty():
		refused.emit(RuinsText.NO_WAY)
	else:
		goal = tile
		_step()


func walk_to_exit() -> void:
	walk_to(_state.exit)


## The foe that the card describes: the one under the pointer, or the inspected one, or null.
func inspected_foe() -> KnownFoeReport:
	var pointed: KnownFoeReport = _foe_at(pointed_tile())
	return pointed if pointed else _foe_with_id(_inspected)


func pointed_tile() -> Vector2i:
	return hovered if Devices.is_mouse() else NOWHERE


func click_at(tile: Vector2i) -> Click:
	var foe: KnownFoeReport = _foe_at(tile)
	if is_aiming:
		return Click.THROW
	if tile == _at:
		return Click.WAIT
	if foe and tile.distance_squared_to(_at) == 1:
		return Click.STRIKE
	if foe and foe.id != _inspected:
		return Click.LOOK
	return Click.STEP if _run.is_in_danger(_at if tile == NOWHERE else tile) else Click.WALK


## The direction that points most nearly at [param tile], or "" for the hero's own tile.
func way_to(tile: Vector2i) -> String:
	if tile in [_at, NOWHERE]:
		return ""
	var offset: Vector2i = tile - _at
	offset[offset.abs().min_axis_index()] = 0
	return RuinsArt.WAYS.find_key(offset.sign())


func _on_input(event: InputEvent) -> void:
	# Nothing gets through to whatever lies under the screen.
	board.accept_event()
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse:
		_point_at(mouse.position)
	var is_repeat: bool = event.is_echo() or Devices.is_repeating
	if not _state or _state.has_outcome or not event.is_pressed() or is_repeat:
		return
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click:
		_on_click(click.button_index)
	elif event is not InputEventJoypadMotion:
		_on_press(event)


func _on_press(event: InputEvent) -> void:
	var was_walking: bool = goal != NOWHERE
	var key: InputEventKey = event as InputEventKey
	halt()
	if event.is_action("ui_cancel"):
		_cancel(was_walking)
	elif event.is_action("pause"):
		shortcut_pressed.emit("pause")
	elif event.is_action("stop_time"):
		wait()
	elif event.is_action("interact"):
		toggle_aim()
	elif event.is_action("next_tool"):
		look(-1 if key and key.shift_pressed else 1)
	elif event.is_action("previous_tool"):
		look(-1)
	elif event.is_action("first_alert"):
		walk_to_exit()
	else:
		var actions: Array = (SHORTCUTS + MOVES.keys()).filter(event.is_action)
		if actions and actions[0] in SHORTCUTS:
			shortcut_pressed.emit(actions[0])
		elif actions:
			_repeater.hold("" if is_aiming else str(actions[0]))
			var way: String = MOVES[actions[0]]
			action_chosen.emit(RuinsAction.throw(way) if is_aiming else RuinsAction.go(way))


func _cancel(was_walking: bool) -> void:
	if is_aiming:
		is_aiming = false
	elif _inspected != NOBODY:
		_inspected = NOBODY
	elif not was_walking:
		shortcut_pressed.emit("pause")
	changed.emit()


func _on_click(button: MouseButton) -> void:
	var was_walking: bool = goal != NOWHERE
	halt()
	if button == MOUSE_BUTTON_RIGHT and not was_walking:
		toggle_aim()
	if button != MOUSE_BUTTON_LEFT:
		return
	match click_at(hovered):
		Click.THROW when hovered == _at:
			toggle_aim()
		Click.THROW:
			action_chosen.emit(RuinsAction.throw(way_to(hovered)))
		Click.WAIT:
			if not was_walking:
				wait()
		Click.LOOK:
			_inspected = _foe_at(hovered).id
			changed.emit()
		_:
			var foe: KnownFoeReport = _foe_at(hovered)
			_inspected = foe.id if foe else NOBODY
			walk_to(hovered)


func _point_at(point: Vector2) -> void:
	_pointer = point
	var tile: Vector2i = board.tile_at(point) if point.is_finite() else NOWHERE
	if tile != hovered:
		hovered = tile
		changed.emit()


func _walk_on() -> void:
	if _run.is_in_danger(goal):
		halt()
	else:
		_step()


func _step() -> void:
	var route: Array[Vector2i] = _run.route(goal)
	_wait = RuinsPiece.STEP_TIME * 0.9
	if route.size() <= 1 or _run.is_in_danger(goal):
		halt()
	if route:
		action_chosen.emit(RuinsAction.go(way_to(route[0])))


func _repeat() -> void:
	var way: String = MOVES[_repeater.action]
	var step: Dictionary = RuinsAction.go(way)
	if _run.check(step) or _run.is_in_danger(_at + RuinsArt.WAYS[way]):
		halt()
	else:
		action_chosen.emit(step)


func _sort_key(foe: KnownFoeReport) -> Array:
	return [0 if foe.is_in_sight else 1, foe.at.distance_squared_to(_at), foe.id]


func _foe_at(tile: Vector2i) -> KnownFoeReport:
	return _find_foe(func(foe: KnownFoeReport) -> bool: return foe.at == tile)


func _foe_with_id(id: int) -> KnownFoeReport:
	return _find_foe(func(foe: KnownFoeReport) -> bool: return foe.id == id)


func _find_foe(is_wanted: Callable) -> KnownFoeReport:
	var index: int = _state.foes.find_custom(is_wanted) if _state else -1
	return _state.foes[index] if index >= 0 else null

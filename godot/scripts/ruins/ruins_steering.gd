class_name RuinsSteering
extends Node
## Turns keys, a gamepad and the mouse on the board into the hero's actions, walks and looks.

## Whoever hears it plays the action before returning.
signal ordered(action: Dictionary)
signal refused(code: String)
## One of [constant ASKS], or [code]pause[/code].
signal asked(action: String)
## The aim, the walk, the look or the tile under the pointer is another.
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
## The vault's actions that the screen answers itself.
const ASKS: Array[String] = ["undo", "staff", "help", "next_panel", "ui_page_up", "ui_page_down"]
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
var _looked: int = NOBODY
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
	_looked = NOBODY
	halt()
	follow(state, [])


## Hears of each turn.
func follow(state: RunReport, events: Array[RuinsEvent]) -> void:
	_state = state
	_at = state.at
	is_aiming = false
	if not _foe_with_id(_looked):
		_looked = NOBODY
	for event: RuinsEvent in events:
		if event.type in [RuinsEvent.SPOTTED, RuinsEvent.HURT, RuinsEvent.HIT, RuinsEvent.ENDED]:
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
	ordered.emit(RuinsAction.wait())


func toggle_aim() -> void:
	halt()
	if not is_aiming and _run.flights().is_empty():
		refused.emit(_run.check(RuinsAction.throw(_state.facing)))
	else:
		is_aiming = not is_aiming
		changed.emit()


## Goes through the known foes from the nearest, and then to nobody.
func look(turn: int = 1) -> void:
	halt()
	if _state.foes.is_empty():
		refused.emit(RuinsText.NO_FOE)
		return
	var ranks: Array = _state.foes.map(_rank)
	ranks.sort()
	var ids: Array = ranks.map(func(rank: Array) -> int: return rank[-1]) + [NOBODY]
	_looked = ids[posmod(ids.find(_looked) + turn, ids.size())]
	changed.emit()


## The first step is taken whatever the danger.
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


func walk_out() -> void:
	walk_to(_state.exit)


## The foe whose numbers are wanted, or nothing.
func looked_foe() -> KnownFoeReport:
	var pointed: KnownFoeReport = _foe_at(pointed_tile())
	return pointed if pointed else _foe_with_id(_looked)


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
	if foe and foe.id != _looked:
		return Click.LOOK
	return Click.STEP if _run.is_in_danger(_at if tile == NOWHERE else tile) else Click.WALK


## The direction nearest to [param tile]'s; none for the hero's own.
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
		asked.emit("pause")
	elif event.is_action("stop_time"):
		wait()
	elif event.is_action("interact"):
		toggle_aim()
	elif event.is_action("next_tool"):
		look(-1 if key and key.shift_pressed else 1)
	elif event.is_action("previous_tool"):
		look(-1)
	elif event.is_action("first_alert"):
		walk_out()
	else:
		var actions: Array = (ASKS + MOVES.keys()).filter(event.is_action)
		if actions and actions[0] in ASKS:
			asked.emit(actions[0])
		elif actions:
			_repeater.hold("" if is_aiming else str(actions[0]))
			var way: String = MOVES[actions[0]]
			ordered.emit(RuinsAction.throw(way) if is_aiming else RuinsAction.go(way))


func _cancel(was_walking: bool) -> void:
	if is_aiming:
		is_aiming = false
	elif _looked != NOBODY:
		_looked = NOBODY
	elif not was_walking:
		asked.emit("pause")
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
			ordered.emit(RuinsAction.throw(way_to(hovered)))
		Click.WAIT:
			if not was_walking:
				wait()
		Click.LOOK:
			_looked = _foe_at(hovered).id
			changed.emit()
		_:
			var foe: KnownFoeReport = _foe_at(hovered)
			_looked = foe.id if foe else NOBODY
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
		ordered.emit(RuinsAction.go(way_to(route[0])))


func _repeat() -> void:
	var way: String = MOVES[_repeater.action]
	var step: Dictionary = RuinsAction.go(way)
	if _run.check(step) or _run.is_in_danger(_at + RuinsArt.WAYS[way]):
		halt()
	else:
		ordered.emit(step)


func _rank(foe: KnownFoeReport) -> Array:
	return [0 if foe.is_in_sight else 1, foe.at.distance_squared_to(_at), foe.id]


func _foe_at(tile: Vector2i) -> KnownFoeReport:
	return _find_foe(func(foe: KnownFoeReport) -> bool: return foe.at == tile)


func _foe_with_id(id: int) -> KnownFoeReport:
	return _find_foe(func(foe: KnownFoeReport) -> bool: return foe.id == id)


func _find_foe(is_wanted: Callable) -> KnownFoeReport:
	var index: int = _state.foes.find_custom(is_wanted) if _state else -1
	return _state.foes[index] if index >= 0 else null

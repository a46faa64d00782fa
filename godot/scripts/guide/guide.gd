class_name Guide
extends Node
## The guided start: which steps are done, and which is shown. It watches, and never gives an order.

const STEPS: Array[String] = ["build", "assign", "hire", "staff", "speed", "widen", "learn"]
@export var hud: Hud
@export var view: VaultView
## Seconds between two looks at what time alone changes, such as whether a price can be paid.
@export var period: float = 0.5
## Seconds that the tick of a finished step stays.
@export var tick_time: float = 1.0
## Seconds on a gauge after which its explanation counts as read.
@export var reading_time: float = 2.0

var is_on: bool:
	get:
		return _game and _game.is_guided
var step: String = ""
var done: Array[String] = []

var _game: Session
var _card: GuideCard
var _pointer: GuidePointer
var _sites: SuggestedSites
var _cues: Cues
## The rooms that had a vacant job after the last command.
var _vacancies: Array[RoomStateReport] = []
var _is_due: bool = false

@onready var _look: Timer = %Look
@onready var _tick: Timer = %Tick
@onready var _reading: Timer = %Reading


func _ready() -> void:
	add_to_group(SaveManagerService.PERSIST_GROUP)
	add_to_group(SaveManagerService.VIEW_GROUP)
	_look.timeout.connect(_refresh)
	_tick.timeout.connect(_refresh)
	_reading.timeout.connect(finish.bind("learn"))
	if Sample.is_wanted_by(self):
		SampleGame.replace_guided(self)


func attach(game: Session) -> void:
	_game = game
	_card = hud.guide_card
	_pointer = hud.guide_pointer
	game.guide_requested.connect(_on_requested)
	_sites = SuggestedSites.new(game.grid)
	_cues = Cues.new(game, hud, view, _sites)
	game.grid.changed.connect(_on_order)
	game.grid.built.connect(_on_built)
	game.grid.happened.connect(_on_happened)
	game.clock.speed_changed.connect(_on_speed_changed)
	_card.dismissed.connect(stop)
	for change: Signal in [
		game.selection.tool_changed,
		game.selection.changed,
		hud.focus.changed,
		GameSettings.changed,
	]:
		change.connect(_refresh_soon)
	Devices.follow(self, _refresh_soon)
	for gauge: Control in hud.top_bar.gauges():
		gauge.mouse_entered.connect(_on_reading)
		gauge.focus_entered.connect(_on_reading)
		gauge.mouse_exited.connect(_reading.stop)
		gauge.focus_exited.connect(_reading.stop)


## Begins again, with [param passed] already done.
func start(passed: Array = []) -> void:
	_game.is_guided = _game.can_be_guided()
	if not is_on:
		return
	step = ""
	done.assign(STEPS.filter(func(one: String) -> bool: return one in passed))
	_sites.clear()
	_vacancies = Advice.vacancies(_game.grid)
	_tick.stop()
	_look.start(period)
	_refresh()


func stop() -> void:
	_game.is_guided = false
	step = ""
	for timer: Timer in [_look, _tick, _reading]:
		timer.stop()
	_card.hide()
	_pointer.point_at([], null)


## The player has done what a step teaches, whether or not it was the one shown.
func finish(one: String) -> void:
	if is_on and one not in done and is_inside_tree():
		done.append(one)
		Sounds.play("step_done")
		_card.show_tick(float(done.size()) / STEPS.size())
		_pointer.point_at([], null)
		_tick.start(tick_time)


func save_data() -> Dictionary:
	return {"done": [] + done} if is_on else {}


func load_data(data: Dictionary) -> void:
	if data.get("done") is Array:
		var passed: Array = data.done
		start(passed)


func _refresh_soon() -> void:
	if is_on and not _is_due:
		_is_due = true
		_refresh.call_deferred()


func _refresh() -> void:
	_is_due = false
	if not is_on or not is_inside_tree() or not _tick.is_stopped():
		return
	_choose_step()
	var cue: Cue = _cues.of(step)
	_card.show_cue(cue, done.size(), STEPS.size())
	_pointer.point_at(cue.targets, view)


## Keeps to the step shown while it can be done. One that has to wait lets the others go first.
func _choose_step() -> void:
	for one: String in STEPS:
		if one in done:
			continue
		if not _is_pointless(one):
			break
		done.append(one)
	var left: Array = STEPS.filter(func(one: String) -> bool: return one not in done)
	var open: Array = left.filter(_is_open)
	if step not in open:
		step = (open + left + [Cues.CLOSING])[0]


func _is_open(one: String) -> bool:
	return not _is_pointless(one) and (one != "hire" or not Reports.visitors(_game.grid).is_empty())


func _is_pointless(one: String) -> bool:
	match one:
		"build":
			return not _sites.remedy()
		"assign":
			return not Advice.post(_game.grid) and not _sites.remedy()
		"hire":
			return Reports.summary(_game.grid).free_beds <= 0 and not _sites.housing()
		"speed":
			return _game.clock.speed_level > 1
		"widen":
			return not _sites.widening()
	return false


func _on_requested(is_wanted: bool) -> void:
	if is_wanted:
		start()
	else:
		stop()


func _on_order() -> void:
	if not is_on:
		return
	for before: RoomStateReport in _vacancies:
		var now: RoomStateReport = Reports.room_report(_game.grid, before.cell)
		if now and now.crew.size() > before.crew.size():
			finish("assign")
	_sites.clear()
	_vacancies = Advice.vacancies(_game.grid)
	_refresh_soon()


func _on_built(cell: Vector2i) -> void:
	if not is_on:
		return
	var room: RoomReport = Reports.room_at(_game.grid, cell)
	if room and VaultAdvice.of(_game.grid).eases_shortage(room.kind):
		finish("build")
	if room and room.width > 1:
		finish("widen")


func _on_happened(fields: Dictionary) -> void:
	if not is_on:
		return
	match VaultEvent.new(fields).type:
		VaultEvent.HIRED:
			finish("hire")
		VaultEvent.STAFFED:
			finish("staff")
		VaultEvent.NEW_HOUR:
			_sites.clear()
		VaultEvent.UNLOCKED when step == Cues.CLOSING:
			stop()
		VaultEvent.LOST:
			stop()


func _on_speed_changed() -> void:
	if _game.clock.speed_level > 1:
		finish("speed")


func _on_reading() -> void:
	if step == "learn":
		_reading.start(reading_time)

class_name Guide
extends Node
## Teaches the opening's steps, and later each of the [Lessons]. It keeps which are done, and which
## is shown. It only watches the vault, and never sends a command.

const STEPS: Array[String] = ["build", "assign", "hire", "staff", "speed", "widen", "learn"]

@export var hud: Hud
@export var view: VaultView
@export var camera: VaultCamera
## Seconds between checks of what changes without a command, such as whether a price can be paid.
@export var period: float = 0.5
## Seconds for which the check mark of a finished step is shown.
@export var tick_time: float = 1.0
## Seconds on a gauge after which its explanation counts as read.
@export var reading_time: float = 2.0
## For so many days, the lessons wait for the opening's steps to be done.
@export var opening_days: int = 3

var is_on: bool:
	get:
		return _game and _game.is_guided
## A step of the opening, its closing card, a lesson's id, or an empty string.
var step: String = ""
var done: Array[String] = []

var _game: Session
var _card: GuideCard
var _pointer: GuidePointer
var _sites: SuggestedSites
var _cues: Cues
var _lessons: Lessons
var _timing: LessonTiming
## The tick from which a lesson may take the place of a step.
var _lessons_from: int = 0
## The rooms that had a vacant job after the last command.
var _vacancies: Array[RoomStateReport] = []
var _is_refresh_due: bool = false

@onready var _poll_timer: Timer = %Look
@onready var _check_mark_timer: Timer = %Tick
@onready var _reading_timer: Timer = %Reading


func _ready() -> void:
	add_to_group(SaveManagerService.PERSIST_GROUP)
	add_to_group(SaveManagerService.VIEW_GROUP)
	_poll_timer.timeout.connect(_refresh)
	_check_mark_timer.timeout.connect(_refresh)
	_reading_timer.timeout.connect(finish.bind("learn"))
	if Sample.is_wanted_by(self):
		SampleGame.replace_guided(self)


func attach(game: Session) -> void:
	_game = game
	_card = hud.guide_card
	_pointer = hud.guide_pointer
	game.guide_requested.connect(_on_requested)
	_sites = SuggestedSites.new(game.grid)
	_cues = Cues.new(game, hud, view, _sites)
	_lessons = Lessons.new(game, hud, view, _sites)
	_timing = LessonTiming.new(game, _lessons)
	game.grid.changed.connect(_on_vault_changed)
	game.grid.built.connect(_on_built)
	game.grid.happened.connect(_on_happened)
	game.clock.speed_changed.connect(_on_speed_changed)
	_card.dismissed.connect(stop)
	_card.passed.connect(_pass)
	for change: Signal in [
		game.selection.tool_changed,
		game.selection.changed,
		game.overlay.changed,
		hud.toolbar.turned,
		hud.focus.changed,
		GameSettings.changed,
	]:
		change.connect(_refresh_soon)
	Devices.follow(self, _refresh_soon)
	for gauge: Control in hud.top_bar.gauges():
		gauge.mouse_entered.connect(_on_gauge_entered)
		gauge.focus_entered.connect(_on_gauge_entered)
		gauge.mouse_exited.connect(_reading_timer.stop)
		gauge.focus_exited.connect(_reading_timer.stop)


## Begins again, with [param passed] already done.
func start(passed: Array = []) -> void:
	_game.is_guided = _game.can_be_guided()
	if not is_on:
		return
	step = ""
	done.assign((STEPS + [Cues.CLOSING] + _lessons.table.keys()).filter(passed.has))
	_lessons_from = _game.time.tick() + opening_days * _game.time.ticks_per_day()
	_timing.reset()
	_sites.clear()
	_vacancies = Advice.vacancies(_game.grid)
	_check_mark_timer.stop()
	_poll_timer.start(period)
	_refresh()


## Offers the lessons to a save from before the acts, whose player is past the opening.
func welcome() -> void:
	if not is_on:
		start(STEPS + [Cues.CLOSING])


func stop() -> void:
	_game.is_guided = false
	step = ""
	for timer: Timer in [_poll_timer, _check_mark_timer, _reading_timer]:
		timer.stop()
	_card.hide()
	_pointer.point_at([], null)


## The player has done what a step teaches, whether or not it was the one shown.
func finish(id: String) -> void:
	if not is_on or id in done or not is_inside_tree():
		return
	done.append(id)
	Sounds.play("step_done")
	# A check mark on the card of another step would say that that one is done.
	if id == step:
		_card.show_tick(float(_steps_done()) / STEPS.size())
		_pointer.point_at([], null)
		_check_mark_timer.start(tick_time)
	else:
		_refresh_soon()


func save_data() -> Dictionary:
	return {"done": [] + done} if is_on else {}


func load_data(data: Dictionary) -> void:
	if data.get("done") is Array:
		var passed: Array = data.done
		start(passed)


func _refresh_soon() -> void:
	if is_on and not _is_refresh_due:
		_is_refresh_due = true
		_refresh.call_deferred()


func _refresh() -> void:
	_is_refresh_due = false
	if not is_on or not is_inside_tree() or not hud.visible or not _check_mark_timer.is_stopped():
		return
	if step in _lessons.table and step not in done and _lessons.table[step].has_been_done():
		finish(step)
		return
	_choose_step()
	if step:
		_show_step()
	else:
		_card.hide()
		_pointer.point_at([], null)


func _show_step() -> void:
	var cue: Cue = _lessons.of(step) if step in _lessons.table else _cues.of(step)
	if step in STEPS:
		cue.aim = "" if done else _cues.aim()
		_card.show_cue(cue, _steps_done(), STEPS.size())
	else:
		_card.show_cue(cue)
	# The pointer may have come to a gauge before the step did.
	if step == "learn" and _reading_timer.is_stopped() and hud.top_bar.gauges().any(_is_read):
		_on_gauge_entered()
	var is_new_target: bool = cue.targets and cue.targets != _pointer.targets
	_pointer.point_at(cue.targets, view)
	if is_new_target and cue.targets[-1] is Rect2 and Devices.is_mouse():
		var area: Rect2 = cue.targets[-1]
		_bring_into_view(area)


## The best site may be off the screen, and a new player doesn't know yet how to move the view.
func _bring_into_view(area: Rect2) -> void:
	if _pointer.field.get_global_rect().encloses(_pointer.area_of(area)):
		camera.uncover(area)
	# A lesson comes unasked, so it leaves the view alone, and its arrow shows the way.
	elif step in STEPS:
		camera.follow(area)


func _steps_done() -> int:
	return STEPS.filter(done.has).size()


func _choose_step() -> void:
	var lesson: String = ""
	if _steps_done() == STEPS.size() or _game.time.tick() >= _lessons_from:
		lesson = _timing.choose(done)
	if lesson and step == Cues.CLOSING:
		done.append(Cues.CLOSING)
	if lesson and lesson != step:
		Sounds.play("select")
	if lesson or Cues.CLOSING in done:
		step = lesson
	else:
		_choose_opening_step()


## Keeps the current step while it can be done. A step that has to wait, such as for a visitor, lets
## later ones go first.
func _choose_opening_step() -> void:
	for id: String in STEPS:
		if id in done:
			continue
		if not _can_skip(id):
			break
		done.append(id)
	var left: Array = STEPS.filter(func(id: String) -> bool: return id not in done)
	var available: Array = left.filter(_is_available)
	if step not in available:
		step = (available + left + [Cues.CLOSING])[0]


func _is_available(id: String) -> bool:
	return not _can_skip(id) and (id != "hire" or not Reports.visitors(_game.grid).is_empty())


func _can_skip(id: String) -> bool:
	match id:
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


## Puts the card that is shown away, with no check mark.
func _pass() -> void:
	if step and step not in done:
		done.append(step)
	_check_mark_timer.stop()
	_refresh()


func _on_requested(is_wanted: bool) -> void:
	if is_wanted:
		start()
	else:
		stop()


func _on_vault_changed() -> void:
	if not is_on:
		return
	for before: RoomStateReport in _vacancies:
		var now: RoomStateReport = Reports.room_report(_game.grid, before.cell)
		if now and now.crew.size() > before.crew.size():
			finish("assign")
	_sites.clear()
	_vacancies.assign([] if "assign" in done else Advice.vacancies(_game.grid))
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
	var type: String = VaultEvent.type_of(fields)
	if step in _lessons.table and type in _lessons.table[step].events:
		finish(step)
	match type:
		VaultEvent.HIRED:
			finish("hire")
		VaultEvent.STAFFED:
			finish("staff")
		VaultEvent.NEW_HOUR when step in STEPS:
			_sites.clear()
		VaultEvent.NEW_DAY:
			_sites.clear()
		VaultEvent.INCIDENT_BEGAN:
			_refresh_soon()
		VaultEvent.UNLOCKED when step == Cues.CLOSING:
			done.append(Cues.CLOSING)
		VaultEvent.LOST, VaultEvent.WON:
			stop()


func _on_speed_changed() -> void:
	if _game.clock.speed_level > 1:
		finish("speed")


func _is_read(gauge: Gauge) -> bool:
	return gauge.is_hovered() or gauge.has_focus(true)


func _on_gauge_entered() -> void:
	if step == "learn":
		_reading_timer.start(reading_time)

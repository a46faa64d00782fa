class_name RuinsScreen
extends AbstractRuinsScreen
## Plays a [RuinsRun]. It knows nothing of the vault or the career.

## A turn has been played.
signal turn_played
## The player has read the end card, and the screen has closed.
signal finished(outcome: String)

## Seconds between the last turn and the end card.
@export_range(0.0, 3.0, 0.05, "suffix:s") var end_pause: float = 0.7
## The shares of the screen's width and height that the log takes.
@export var log_share: Vector2 = Vector2(0.22, 0.21)
@export_range(200.0, 600.0, 1.0, "suffix:px") var widest_log: float = 320.0

var run: RuinsRun

var _setup: RuinsSetup
var _state: RunReport
var _is_playing: bool = false
var _ending: Tween

@onready var board: RuinsBoard = %Board
@onready var steering: RuinsSteering = %Steering
@onready var _sounds: RuinsSounds = %Sounds
@onready var _buttons: RuinsButtons = %Buttons
@onready var _hero: RuinsHeroCard = %HeroCard
@onready var _look: RuinsLookCard = %LookCard
@onready var _log: RuinsLog = %Log
@onready var _minimap: RuinsMinimap = %Minimap
@onready var _place: Label = %Place
@onready var _hints: HintLine = %Hints
@onready var _refusal: Label = %Refusal
@onready var _refusal_time: Timer = %RefusalTime
@onready var _throw: Button = %Throw
@onready var _hand_over: Button = %HandOver
@onready var _dialog: Dialog = %Dialog
@onready var _help: RuinsHelp = %Rules
@onready var _end: RuinsEndCard = %EndCard
@onready var _story: RuinsStoryCard = %StoryCard
@onready var _pouch: RuinsPouch = %Pouch


func _ready() -> void:
	board.shown.connect(_sounds.hear)
	steering.action_chosen.connect(act)
	steering.refused.connect(_refuse)
	steering.shortcut_pressed.connect(_on_shortcut)
	steering.changed.connect(_show_plans)
	_buttons.changed.connect(_show_plans)
	_minimap.picked.connect(_walk_to)
	_refusal_time.timeout.connect(_refusal.hide)
	_end.closed.connect(_finish)
	_story.chosen.connect(func(choice: int) -> void: act(RuinsAction.choose(choice)))
	resized.connect(_fit)
	board.clearing.resized.connect(_wrap_refusal)
	for button: Button in _buttons.buttons:
		button.pressed.connect(_on_shortcut.bind(button.get_meta("action")))
	if Sample.is_wanted_by(self):
		finished.connect(_play_sample.unbind(1))
		_play_sample()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _is_playing:
		_show_cards()
		_show_plans()
		_log.write()
		_buttons.show_keys()


# Overrides Overlay, which would close on Esc. Here Esc opens the menu.
func _unhandled_input(_event: InputEvent) -> void:
	pass


func play(level: RuinsRun, setup: RuinsSetup = RuinsSetup.new()) -> void:
	close()
	run = level
	_setup = setup
	_state = RuinsReports.state(run)
	if not _state:
		finished.emit.call_deferred("")
		return
	var tiles: PackedByteArray = run.tiles()
	_is_playing = true
	_hand_over.visible = _setup.is_expedition
	_refusal.hide()
	board.begin(_state, tiles, _dress(), GearLook.of_all(_setup.gear))
	steering.begin(run, _state)
	_minimap.show_level(_state, tiles)
	_log.room = _state.story
	_log.show_events(RuinsReports.log(run), 1)
	_show_cards()
	_fit()
	open()
	_sounds.begin()
	if _state.has_outcome:
		_show_end()


func close() -> void:
	if _is_playing:
		_is_playing = false
		steering.halt()
		_sounds.end()
	if _ending:
		_ending.kill()
	super()


## Plays a turn with a [RuinsAction], or shows why it is refused.
func act(action: Dictionary) -> void:
	var code: String = run.act(action)
	if code:
		if code == RefusalCode.WALL:
			board.bump(RuinsArt.WAYS[action["way"]])
		_refuse(code)
		return
	var events: Array[RuinsEvent] = RuinsReports.last_turn(run)
	var tiles: PackedByteArray = run.tiles()
	var lines: Array[RuinsEvent] = events.filter(RuinsLogText.line.bind(_state.story))
	var was_at: Vector2i = _state.at
	_state = RuinsReports.state(run)
	_refusal.hide()
	board.show_turn(_state, tiles, events)
	steering.follow(_state, events)
	_minimap.show_level(_state, tiles)
	if lines:
		_log.show_events(RuinsReports.log(run), lines.size())
	_show_cards()
	if _state.has_outcome:
		_ending = create_tween()
		_ending.tween_callback(_show_end).set_delay(Motion.time(end_pause))
	elif _state.at != was_at or action["type"] == RuinsAction.WAIT:
		_offer_story()
	turn_played.emit()


## Handles a key or a button. [param action] is an input action, and the ruins reuse the vault's.
func _on_shortcut(action: String) -> void:
	if not _is_playing or _state.has_outcome:
		return
	steering.halt()
	board.grab_focus()
	match action:
		"stop_time":
			steering.wait()
		"interact":
			steering.toggle_aim()
		_ when action in RuinsPouch.TOOLS:
			act(RuinsPouch.action_for(action))
		"next_tool":
			steering.look()
		"first_alert":
			steering.walk_to_exit()
		"undo":
			_ask_to_turn_back()
		"staff" when _setup.is_expedition:
			_ask_to_hand_over()
		"help":
			_help.explain(_state.rules)
		"next_panel":
			_buttons.enter()
		"ui_page_up", "ui_page_down":
			_log.turn_page(-1 if action == "ui_page_up" else 1)
		"pause":
			menu_requested.emit()


func _offer_story() -> void:
	var room: StoryRoomReport = _state.story
	if room and room.at == _state.at and not room.has_chosen:
		steering.halt()
		_sounds.hear_story()
		_story.present(room)


func _walk_to(tile: Vector2i) -> void:
	board.grab_focus()
	if not _state.has_outcome:
		steering.walk_to(tile)


func _ask_to_turn_back() -> void:
	if run.check(RuinsAction.turn_back()):
		_refuse(run.check(RuinsAction.turn_back()))
		return
	var text: String = tr("The level will not count as won, and all gained in it will be lost.")
	if _setup.is_expedition:
		text = tr(
			"Half of the salvage and medicine will be dropped, and the next place will not open."
		)
	if await _dialog.confirms(tr("Turn back?"), text, tr("Turn back")):
		act(RuinsAction.turn_back())


func _ask_to_hand_over() -> void:
	var text: String = tr(
		"The dweller will go on without you, and may die. Time in the vault will run again."
	)
	if await _dialog.confirms(tr("Let them go on alone?"), text, tr("Let go on alone")):
		close()
		handed_over.emit()


func _refuse(code: String) -> void:
	_refusal.text = RuinsText.refusal(code)
	_refusal.show()
	_wrap_refusal()
	_refusal_time.start(1.0 + _refusal.text.length() * 0.05)
	_sounds.hear_refusal()
	_show_plans()


func _wrap_refusal() -> void:
	Wrapping.keep_within(_refusal, board.clearing.size.x - 20.0)


func _show_cards() -> void:
	_place.text = _setup.title if _setup.title else tr("The Ruins")
	_hero.show_hero(_state, _setup.hero_name)
	_pouch.show_pouch(_state)


func _show_plans() -> void:
	# The board loses the pointer and the focus as the scene is taken apart.
	if not _is_playing or not _hints.is_inside_tree():
		return
	var pointed: Vector2i = RuinsSteering.NOWHERE if _state.has_outcome else steering.pointed_tile()
	var foe: KnownFoeReport = null if _state.has_outcome else steering.inspected_foe()
	var is_walking: bool = steering.goal != RuinsSteering.NOWHERE
	var click: RuinsSteering.Click = RuinsSteering.Click.NOTHING
	if pointed != RuinsSteering.NOWHERE:
		click = steering.click_at(pointed)
	var marks: RuinsMarks = board.marks
	marks.trail = []
	if is_walking or click in [RuinsSteering.Click.STEP, RuinsSteering.Click.WALK]:
		marks.trail = run.route(steering.goal if is_walking else pointed)
	marks.is_trail_cut = click == RuinsSteering.Click.STEP and not is_walking
	marks.flights = {}
	if steering.is_aiming:
		marks.flights = RuinsReports.flights(run)
	marks.picked = steering.way_to(pointed)
	marks.target = foe.at if foe else RuinsMarks.NOWHERE
	marks.queue_redraw()
	if foe:
		_look.show_foe(foe)
	else:
		_look.show_tile(pointed, _state)
	_throw.set_pressed_no_signal(steering.is_aiming)
	_hints.show_hints(RuinsHints.of(steering, _buttons.is_entered))


func _show_end() -> void:
	close_children()
	_end.present(_state, _setup.is_expedition)


func _finish() -> void:
	# The card also emits `closed` when it is freed, or is closed together with this screen.
	if _is_playing and not _end.visible:
		close()
		finished.emit(_state.outcome)


func _dress() -> Appearance:
	_hero.portrait.show_person(
		_setup.look, _setup.is_female, false, false, Figure.Mood.CALM, _setup.gear
	)
	var wardrobe: Wardrobe = _hero.portrait.wardrobe
	var appearance: Appearance = Appearance.new(
		wardrobe, _setup.look, _setup.is_female, false, false
	)
	appearance.wear(GearLook.of_all(_setup.gear))
	return appearance


func _fit() -> void:
	var share: Vector2 = (size * log_share).floor()
	Sizing.fit_width(_log, minf(share.x, widest_log))
	Sizing.fit_height(_log, share.y)


func _play_sample() -> void:
	var career: RuinsCareer = RuinsCareer.new()
	career.begin_anew()
	play(career.run())

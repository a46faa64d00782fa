class_name Hud
extends Control
## Holds the parts of the interface, and refreshes each when the model says that it is stale.
##
## The stale parts are refreshed in rounds, one part at a time, so that no frame pays for them all.

## The hints have been refreshed, which happens a few times a second while time runs.
signal hints_refreshed

## Events that are shown without waiting for a part's turn.
const PRESSING: Array[String] = [VaultEvent.INCIDENT_BEGAN, VaultEvent.ASKED, VaultEvent.ACHIEVED]

## The least time between the refreshes of two parts, in seconds.
@export var period: float = 0.08
## The least frames between them, so that a slow machine doesn't spend more of its time on the HUD.
@export var least_frames: int = 5

var _game: Session
var _since_refresh: float = 0.0
var _frames_since_refresh: int = 0
var _tool: String = Selection.NO_TOOL
## How much of the building currency there was at the last refresh.
var _currency_stock: float = 0.0
## The topics that have changed since this round began.
var _changed: Dictionary[String, bool] = {}
## The parts that this round has yet to refresh.
var _round: Array[Callable] = []
## After a command, the round goes at one part a frame.
var _is_hurried: bool = false

@onready var focus: HudFocus = %Focus
@onready var top_bar: TopBar = %TopBar
@onready var toolbar: Toolbar = %Toolbar
@onready var card: SidePanel = %Card
@onready var alerts: AlertList = %Alerts
@onready var banner: CatastropheBanner = %Catastrophe
@onready var tracker: GoalTracker = %Tracker
@onready var overlays: OverlayBar = %Overlays
@onready var finale: FinalePanel = %FinalePanel
@onready var guide_card: Control = %GuideCard
@onready var guide_pointer: Control = %GuidePointer
@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _news: News = %News
@onready var _actions: ToolbarActions = toolbar.get_node("%Commands")
@onready var _hint: HintLine = %Hint
@onready var _cancel: Button = %CancelTool
@onready var _notice: Control = %Notice
@onready var _notice_text: Label = %NoticeText
## Each part of the HUD, in the order of a round, with the topics that it shows.
@onready var _parts: Dictionary[Callable, Array] = {
	_refresh_stocks: [TopicCode.FIGURES],
	card.read_ahead: [TopicCode.FIGURES, TopicCode.LAYOUT, TopicCode.SURFACE],
	card.follow_time: [TopicCode.FIGURES, TopicCode.LAYOUT, TopicCode.SURFACE],
	_actions.look_for_airlock: [TopicCode.LAYOUT],
	_refresh_tools: [TopicCode.FIGURES, TopicCode.LAYOUT],
	top_bar.refresh_people: [TopicCode.FIGURES, TopicCode.SURFACE],
	top_bar.refresh_outlook: [TopicCode.FIGURES, TopicCode.LAYOUT, TopicCode.SURFACE],
	_refresh_alerts: [TopicCode.FIGURES, TopicCode.SURFACE],
	_refresh_bottom: [TopicCode.TIME, TopicCode.FIGURES, TopicCode.LAYOUT, TopicCode.SURFACE],
}


func _ready() -> void:
	if Sample.is_wanted_by(self):
		SampleGame.replace(self)


func _process(delta: float) -> void:
	_since_refresh += delta
	_frames_since_refresh += 1
	var is_due: bool = _since_refresh >= period and _frames_since_refresh >= least_frames
	if not is_fresh() and (is_due or _is_hurried):
		SlowWork.add(_refresh_next_part)


func _unhandled_input(event: InputEvent) -> void:
	if (
		_notice.visible
		and event.is_action_pressed("ui_cancel")
		and HudFocus.is_free(get_viewport())
	):
		get_viewport().set_input_as_handled()
		_notice.hide()


func show_game(game: Session) -> void:
	_game = game
	top_bar.show_game(game)
	toolbar.show_game(game)
	_actions.show_game(game)
	card.show_game(game, tracker, guide_card, overlays)
	overlays.show_game(game)
	alerts.show_game(game, top_bar.weather)
	banner.show_game(game)
	_news.show_game(game)
	finale.show_game(game)
	tracker.pressed.connect(game.headquarters_requested.emit.bind("goals"))
	_cancel.pressed.connect(game.selection.choose_tool.bind(Selection.NO_TOOL))
	# At a high speed a fading line would be missed, so this stays until it is dismissed.
	_news.grave_news.connect(tell)
	card.subject_changed.connect(focus.forget.bind(card))
	focus.changed.connect(_on_focus_changed)
	game.panel_requested.connect(focus_panel)
	game.selection.tool_changed.connect(_on_tool_changed)
	game.refused.connect(_news.warn)
	game.selection.tool_changed.connect(card.refresh)
	game.selection.changed.connect(card.refresh)
	game.clock.speed_changed.connect(_on_speed_changed)
	for change: Signal in [
		game.selection.tool_changed,
		game.selection.changed,
		game.cursor.changed,
		game.clock.speed_changed,
		resized,
	]:
		change.connect(_refresh_hints)
	Devices.follow(self, _refresh_hints)
	game.grid.topics_changed.connect(_on_topics_changed)
	game.grid.changed.connect(_on_changed)
	game.grid.happened.connect(_on_happened)
	_settings.changed.connect(_refresh)
	_refresh()


## Shows a message until it is dismissed.
func tell(text: String) -> void:
	_notice_text.text = text
	_notice.show()


func tell_of_backup(slot: int) -> void:
	var when: String = SaveText.saved_at(SaveReports.slot_info(_saves, slot))
	tell(tr("Slot %d was damaged, so its backup from %s was loaded.") % [slot, when])


func tell_of_traveller(id: int) -> void:
	_news.tell_of_traveller(id)


func tell_of_fork() -> void:
	tell(tr("This vault is open in another window too, so this game is autosaved separately."))


## The parts that lie over the vault, besides the side panel.
func cards() -> Array[Control]:
	return [alerts, banner, _notice, guide_card, tracker]


## Whether every part shows the vault as it is now.
func is_fresh() -> bool:
	return _round.is_empty() and _changed.is_empty()


## Hands the focus to the side panel, unless the player has a pointer.
func focus_panel() -> void:
	if not Devices.is_mouse():
		focus.enter(card)


func _refresh() -> void:
	top_bar.refresh_date()
	card.refresh()
	for part: Callable in _parts:
		if part.get_object() != card:
			part.call()


func _refresh_next_part() -> void:
	if _round.is_empty():
		_begin_round()
	if _round:
		var part: Callable = _round.pop_front()
		_since_refresh = 0.0
		_frames_since_refresh = 0
		top_bar.refresh_date()
		part.call()
	_is_hurried = _is_hurried and not _round.is_empty()


## Lists the parts whose topics have changed, with any that the last round has not reached.
func _begin_round() -> void:
	var is_stale: Callable = func(part: Callable) -> bool:
		return (
			part in _round
			or _parts[part].any(func(topic: String) -> bool: return topic in _changed)
		)
	_round.assign(_parts.keys().filter(is_stale))
	_changed.clear()


## Refreshes the stale parts in the next few frames.
func _hurry() -> void:
	_begin_round()
	_is_hurried = not _round.is_empty()


func _skip_card() -> void:
	_round.erase(card.read_ahead)
	_round.erase(card.follow_time)


# The player looks for the result of a command in the side panel, so that doesn't wait.
func _on_changed() -> void:
	card.refresh()
	_hurry()
	_skip_card()


# A player who stops time wants to read the panel as the vault is now.
func _on_speed_changed() -> void:
	if _game.clock.speed_level == 0:
		card.forget()
		_skip_card()
		_round.push_front(card.follow_time)
		_is_hurried = true


func _on_topics_changed(topics: PackedStringArray) -> void:
	for topic: String in topics:
		_changed[topic] = true


func _on_happened(fields: Dictionary) -> void:
	if VaultEvent.type_of(fields) in PRESSING:
		_hurry.call_deferred()


func _refresh_stocks() -> void:
	var stocks: Dictionary[String, StockReport] = Reports.stocks(_game.grid)
	var currency: StockReport = stocks.get(Reports.data(_game.grid).rules.building.currency)
	_currency_stock = currency.stock if currency else 0.0
	top_bar.refresh_stocks(stocks)
	finale.refresh()


func _refresh_tools() -> void:
	_actions.refresh()
	toolbar.refresh(_currency_stock)
	tracker.refresh(_game.grid, Reports.goals(_game.grid))


func _refresh_alerts() -> void:
	var current: Array[AlertReport] = Reports.alerts(_game.grid)
	alerts.refresh(current)
	banner.refresh(current)


func _refresh_bottom() -> void:
	overlays.refresh()
	_refresh_hints()


func _refresh_hints() -> void:
	# Autoloads go on calling a scene between its leaving the tree and its end.
	if not is_inside_tree():
		return
	hints_refreshed.emit()
	_hint.show_hints(Hints.of(_game, focus.zone != null, alerts.is_pressing()))
	_cancel.visible = Devices.is_mouse() and _game.selection.tool != Selection.NO_TOOL


func _on_focus_changed() -> void:
	if not Devices.is_mouse():
		_game.cursor.summon()
	_refresh_hints()


# A tool is used in the vault, so choosing one takes the focus out of the HUD.
func _on_tool_changed() -> void:
	if _game.selection.tool not in [_tool, Selection.NO_TOOL]:
		focus.leave()
	_tool = _game.selection.tool

class_name Hud
extends Control
## Holds the parts of the interface, and refreshes them after each order and as time passes.

signal menu_requested

## Events that slow time down to 1×, and are shown without waiting for a part's turn.
const PRESSING: Array[String] = ["incident_began", "asked"]

## As time passes the parts are refreshed in turn, with so many seconds between two of them.
@export var period: float = 0.08
## And so many frames, so that a slow machine doesn't give them a larger share of its time.
@export var least_frames: int = 4
@export var roster: Roster
@export var graphs: Graphs
@export var power_order: PowerOrder
@export var reference: Reference
@export var campaign: CampaignScreen
@export var decision: DecisionScreen
@export var surface: SurfaceScreen
@export var report: ExpeditionReport

## How much of the building currency there was at the last refresh.
var currency_stock: float = 0.0

var _game: VaultScene
var _since_refresh: float = 0.0
var _frames_since_refresh: int = 0
var _tool: String = Builder.NO_TOOL
var _tick: int = -1
## The parts that have yet to catch up with [member _tick].
var _stale: Array[Callable] = []
var _is_hurried: bool = false

@onready var focus: HudFocus = %Focus
@onready var top_bar: TopBar = %TopBar
@onready var toolbar: Toolbar = %Toolbar
@onready var card: SidePanel = %Card
@onready var alerts: AlertList = %Alerts
@onready var tracker: GoalTracker = %Tracker
@onready var guide_card: GuideCard = %GuideCard
@onready var guide_pointer: GuidePointer = %GuidePointer
@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _news: News = %News
@onready var _commands: ToolbarActions = toolbar.get_node("%Commands")
@onready var _hint: HintLine = %Hint
@onready var _cancel: Button = %CancelTool
@onready var _notice: Control = %Notice
@onready var _notice_text: Label = %NoticeText
@onready var _parts: Array[Callable] = [
	_refresh_stocks, card.follow_time, _refresh_tools, _refresh_people, _refresh_hints
]


func _ready() -> void:
	if Sample.is_wanted_by(self):
		SampleGame.replace(self)


func _process(delta: float) -> void:
	_since_refresh += delta
	_frames_since_refresh += 1
	var is_due: bool = _since_refresh >= period and _frames_since_refresh >= least_frames
	if not _game or not (is_due or _is_hurried):
		return
	if _stale.is_empty() and _game.time.tick() != _tick:
		_tick = _game.time.tick()
		_stale = _parts.duplicate()
	if _stale:
		var part: Callable = _stale.pop_front()
		_since_refresh = 0.0
		_frames_since_refresh = 0
		top_bar.refresh_date()
		part.call()
	_is_hurried = _is_hurried and not _stale.is_empty()


func _unhandled_input(event: InputEvent) -> void:
	if (
		_notice.visible
		and event.is_action_pressed("ui_cancel")
		and HudFocus.is_free(get_viewport())
	):
		get_viewport().set_input_as_handled()
		_notice.hide()


func show_game(game: VaultScene) -> void:
	_game = game
	top_bar.show_game(game)
	toolbar.show_game(game)
	_commands.show_game(game)
	card.show_game(game)
	alerts.show_game(game)
	_news.follow(game.grid)
	top_bar.menu_requested.connect(menu_requested.emit)
	top_bar.roster_requested.connect(show_roster)
	top_bar.graphs_requested.connect(show_graphs)
	top_bar.help_button.pressed.connect(show_reference)
	card.help_requested.connect(show_reference)
	top_bar.weather.pressed.connect(show_campaign.bind("weather"))
	tracker.pressed.connect(show_campaign.bind("goals"))
	alerts.remedy_chosen.connect(game.builder.choose)
	alerts.sole_cause_shown.connect(focus_panel)
	_cancel.pressed.connect(game.builder.choose.bind(Builder.NO_TOOL))
	_news.grave_news.connect(_on_grave_news)
	_news.report_requested.connect(show_report)
	card.turned.connect(focus.forget.bind(card))
	focus.changed.connect(_on_focus_changed)
	game.builder.page_requested.connect(show_campaign)
	game.builder.panel_requested.connect(focus_panel)
	game.builder.changed.connect(_on_tool_changed)
	for refusal: Signal in [game.staffer.refused, card.refused, _commands.refused]:
		refusal.connect(_news.warn)
	for change: Signal in [game.builder.changed, game.selection.changed, game.clock.speed_changed]:
		change.connect(card.refresh)
	for change: Signal in [
		game.builder.changed,
		game.selection.changed,
		game.cursor.changed,
		game.clock.speed_changed,
		resized,
	]:
		change.connect(_refresh_hints)
	Devices.follow(self, _refresh_hints)
	game.grid.changed.connect(_on_order)
	game.grid.happened.connect(_on_happened)
	_settings.changed.connect(_refresh)
	_refresh()


## Shows a message until it is dismissed.
func tell(text: String) -> void:
	_notice_text.text = text
	_notice.show()


func tell_of_backup(slot: int) -> void:
	var when: String = Phrases.saved_at(_saves.slot_info(slot))
	tell(tr("Slot %d was damaged, so its backup from %s was loaded.") % [slot, when])


func tell_of_traveller(id: int) -> void:
	_news.tell_of_traveller(id)


func tell_of_fork() -> void:
	tell(tr("This vault is open in another window too, so this game is autosaved separately."))


## Whether every part shows the vault as it is now.
func is_fresh() -> bool:
	return _stale.is_empty() and _tick == _game.time.tick()


func show_roster() -> void:
	roster.show_vault(_game.grid)


func show_graphs() -> void:
	graphs.show_vault(_game.grid)


func show_power_order() -> void:
	power_order.show_vault(_game.grid)


## [param page] is as for [method CampaignScreen.show_vault].
func show_campaign(page: String = "") -> void:
	campaign.show_vault(_game.grid, page)


## [param place] is as for [method SurfaceScreen.show_vault].
func show_surface(place: String = "") -> void:
	surface.show_vault(_game.grid, place)


## [param entry] is the number of an expedition's report in the journal.
func show_report(entry: int) -> void:
	report.show_entry(_game.grid, entry)


## Opens the decision that waits, if there is one.
func show_decision() -> void:
	decision.show_vault(_game.grid)


## Opens at the kind in hand or the selected room, if there is one.
func show_reference() -> void:
	if card.visible and card.kind:
		reference.open_at("rooms/" + card.kind)
	else:
		reference.open()


## Hands the focus to the side panel, unless the player has a pointer.
func focus_panel() -> void:
	if not Devices.is_mouse():
		focus.enter(card)


func _refresh() -> void:
	top_bar.refresh_date()
	card.refresh()
	for part: Callable in _parts:
		part.call()


# The panel answers at once, and the rest a frame at a time.
func _on_order() -> void:
	card.refresh()
	_stale = [_refresh_stocks, _refresh_tools, _refresh_people, _refresh_hints]
	_is_hurried = true


func _on_happened(event: Dictionary) -> void:
	if event["type"] in PRESSING:
		_game.clock.slow_down()
		_on_order()


func _refresh_stocks() -> void:
	var stocks: Dictionary = _game.grid.stocks()
	var currency: Dictionary = stocks.get(_game.grid.DATA["rules"]["building"]["currency"], {})
	currency_stock = currency.get("stock", 0.0)
	top_bar.refresh_stocks(stocks)


func _refresh_tools() -> void:
	# The kinds take the width that the commands leave.
	_commands.refresh()
	toolbar.refresh()
	tracker.refresh(_game.grid, _game.campaign.goals())


func _refresh_people() -> void:
	top_bar.refresh_people()
	top_bar.weather.refresh(_game)
	alerts.refresh()


func _refresh_hints() -> void:
	# Autoloads go on calling a scene between its leaving the tree and its end.
	if not is_inside_tree():
		return
	_game.builder.show_aim()
	_hint.show_hints(Hints.of(_game, focus.zone != null))
	_cancel.visible = Devices.is_mouse() and _game.builder.tool != Builder.NO_TOOL


func _on_focus_changed() -> void:
	if not Devices.is_mouse():
		_game.cursor.summon()
	_refresh_hints()


# A tool is taken up to be used in the vault.
func _on_tool_changed() -> void:
	if _game.builder.tool not in [_tool, Builder.NO_TOOL]:
		focus.leave()
	_tool = _game.builder.tool


## At speed, a line that fades would be missed.
func _on_grave_news(text: String) -> void:
	tell(text)
	_game.clock.slow_down()

class_name Hud
extends Control
## Holds the parts of the interface, and refreshes them after each order and as time passes.

signal menu_requested

## Seconds between two refreshes while nothing else calls for one.
@export var period: float = 0.25
@export var roster: Roster
@export var graphs: Graphs
@export var power_order: PowerOrder

var _game: VaultScene
var _since_refresh: float = 0.0
var _refreshed_at: int = -1

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _top_bar: TopBar = %TopBar
@onready var _alerts: AlertList = %Alerts
@onready var _news: News = %News
@onready var _toolbar: Toolbar = %Toolbar
@onready var _card: SidePanel = %Card
@onready var _hint: Label = %Hint
@onready var _notice: Control = %Notice
@onready var _notice_text: Label = %NoticeText
@onready var _undo: Button = %Undo
@onready var _redo: Button = %Redo
@onready var _shortcuts: Dictionary[String, Button] = {
	"roster": %ShowRoster, "staff": %Staff, "graphs": %ShowGraphs, "undo": %Undo, "redo": %Redo
}


func _process(delta: float) -> void:
	_since_refresh += delta
	if _game and _since_refresh >= period and _game.time.tick() != _refreshed_at:
		_game.builder.show_aim()
		_refresh()


func _unhandled_key_input(event: InputEvent) -> void:
	if not _game or get_viewport().gui_get_focus_owner():
		return
	if _notice.visible and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		_notice.hide()
	for action: String in _shortcuts:
		if event.is_action_pressed(action):
			var key: InputEventKey = event as InputEventKey
			var is_reversed: bool = action == "undo" and key and key.shift_pressed
			get_viewport().set_input_as_handled()
			(_redo if is_reversed else _shortcuts[action]).pressed.emit()


func show_game(game: VaultScene) -> void:
	_game = game
	_top_bar.show_game(game)
	_toolbar.show_game(game)
	_card.show_game(game)
	_alerts.selection = game.selection
	_news.follow(game.grid)
	_top_bar.menu_requested.connect(menu_requested.emit)
	_top_bar.roster_requested.connect(_on_roster_pressed)
	_top_bar.graphs_requested.connect(_on_graphs_pressed)
	%ShowRoster.connect("pressed", _on_roster_pressed)
	%ShowGraphs.connect("pressed", _on_graphs_pressed)
	%ShowPower.connect("pressed", _on_power_pressed)
	%Staff.connect("pressed", _on_staff_pressed)
	_alerts.remedy_chosen.connect(game.builder.choose)
	_undo.pressed.connect(_on_step_pressed.bind("undo"))
	_redo.pressed.connect(_on_step_pressed.bind("redo"))
	game.staffer.refused.connect(_news.warn)
	_news.grave_news.connect(_on_grave_news)
	_card.refused.connect(_news.warn)
	for change: Signal in [
		game.builder.changed, game.selection.changed, game.clock.gear_changed, _settings.changed
	]:
		change.connect(_refresh)
	_refresh()


## Shows a message until it is dismissed.
func tell(text: String) -> void:
	_notice_text.text = text
	_notice.show()


func tell_of_backup(slot: int) -> void:
	var when: String = Phrases.saved_at(_saves.slot_info(slot))
	tell(tr("Slot %d was damaged, so its backup from %s was loaded.") % [slot, when])


func _refresh() -> void:
	_since_refresh = 0.0
	_refreshed_at = _game.time.tick()
	var stocks: Dictionary = _game.grid.stocks()
	_top_bar.refresh(stocks)
	_toolbar.refresh(stocks)
	_alerts.refresh(_game.grid)
	_card.refresh()
	_hint.text = _hint_text()
	_describe("roster", tr("Everyone who lives here"))
	_describe("graphs", tr("Stocks and population, day by day"))
	_describe("staff", tr("Gives out jobs for the best output today. Pinned dwellers stay put."))
	_describe_step("undo", tr("Undo"))
	_describe_step("redo", tr("Redo"))


func _describe(action: String, text: String, more: PackedStringArray = []) -> void:
	var title: String = "%s (%s)" % [text, Phrases.action_key(action)]
	_shortcuts[action].tooltip_text = "\n".join(PackedStringArray([title]) + more)


func _describe_step(action: String, title: String) -> void:
	var plan: Dictionary = _game.grid.plan(action, [])
	var more: PackedStringArray = PlanText.price_lines(_game.grid, plan)
	if plan["refusal"]:
		more.append(Phrases.refusal(str(plan["refusal"])))
	if action == "undo":
		var rules: Dictionary = _game.grid.DATA["rules"]["building"]
		more.append(tr("While time stands still, everything comes back."))
		more.append(
			(
				tr("Then each hour takes %d%%; after %d%%, or a rush, it is too late.")
				% [rules["undo_wear"], 100 - rules["refund"]]
			)
		)
	_shortcuts[action].disabled = plan["refusal"] != ""
	_describe(action, title, more)


func _hint_text() -> String:
	var builder: Builder = _game.builder
	var use: String = Phrases.action_key("interact") if builder.aims_by_keys else tr("Left click")
	var hint: String = ""
	if builder.tool == Builder.DEMOLISH:
		hint = tr("%s: demolish one cell  ·  Esc: put the tool down") % use
	elif builder.tool == Builder.MOVE:
		hint = tr("%s: put the room here, or swap it with one as wide  ·  Esc: leave it") % use
	elif builder.tool != Builder.NO_TOOL:
		hint = tr("%s: build on a marked cell  ·  Esc: put the tool down") % use
	elif builder.aims_by_keys:
		hint = tr("%s: select a room  ·  %s: next tool") % [use, Phrases.action_key("next_tool")]
	elif _game.clock.gear == 0:
		hint = (
			tr("Time stands still, but orders work  ·  %s: go on") % Phrases.action_key("stop_time")
		)
	elif _game.grid.rooms().is_empty():
		hint = tr("Choose a room below, and build it beside the lift")
	elif _game.time.date()["day"] <= 2:
		hint = tr("Drag a dweller to a room  ·  Right drag: move  ·  Wheel: zoom")
	return hint


## At speed, a line that fades would be missed.
func _on_grave_news(text: String) -> void:
	tell(text)
	_game.clock.gear = mini(_game.clock.gear, 1)


func _on_roster_pressed() -> void:
	roster.show_vault(_game.grid)


func _on_graphs_pressed() -> void:
	graphs.show_vault(_game.grid)


func _on_power_pressed() -> void:
	power_order.show_vault(_game.grid)


func _on_staff_pressed() -> void:
	_report(_game.people.staff())


## [param order] is [code]undo[/code] or [code]redo[/code].
func _on_step_pressed(order: String) -> void:
	# The room in hand may be the one that is about to go.
	if _game.builder.tool == Builder.MOVE:
		_game.builder.choose(Builder.NO_TOOL)
	_report(str(_game.grid.call(order)))


func _report(code: String) -> void:
	if code:
		_news.warn(Phrases.refusal(code))

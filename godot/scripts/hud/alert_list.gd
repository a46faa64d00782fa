class_name AlertList
extends HFlowContainer
## A button for each alert. A click goes to its cause, and another click to its next cause.

## The kinds of alert that are dealt with on a page of the [CampaignScreen].
const PAGES: Dictionary[String, String] = {
	AlertKindCode.STORM: "weather",
	AlertKindCode.TRADER: "factions",
	AlertKindCode.RESEARCH: "research",
	AlertKindCode.PROJECT: "goals",
	AlertKindCode.CHOICE: "goals",
	AlertKindCode.SWITCH: "goals",
}

@export var alert_scene: PackedScene
## Roughly the width of a button without its text.
@export var padding: float = 46.0
## Roughly the width of a button that shows only a count.
@export var small_width: float = 60.0

var _game: Session
var _grid: VaultGrid
var _weather: WeatherButton
var _alerts: Dictionary[String, AlertReport] = {}
## Worked out on a refresh, since a later resize may find the incident or the trader gone.
var _titles: Dictionary[String, String] = {}
var _icons: Dictionary[String, Texture2D] = {}
## Each alert keeps its button, so that the focus stays on it as others come and go.
var _buttons: Dictionary[String, Button] = {}
var _clicks: int = 0


func _ready() -> void:
	resized.connect(_write, CONNECT_DEFERRED)


func _unhandled_input(event: InputEvent) -> void:
	if _game and event.is_action_pressed("first_alert") and HudFocus.is_free(get_viewport()):
		get_viewport().set_input_as_handled()
		if _alerts:
			_visit(str(_alerts.keys()[0]))


## [param weather] already holds the forecast, which is slow to work out.
func show_game(game: Session, weather: WeatherButton) -> void:
	_weather = weather
	_game = game
	_grid = game.grid


func refresh() -> void:
	var before: Dictionary[String, AlertReport] = _alerts
	_alerts = {}
	for alert: AlertReport in Reports.alerts(_grid):
		var subject: String = alert.resource + alert.field
		var key: String = "%s_%s" % [alert.trouble, subject if subject else "all"]
		if key not in _buttons:
			_buttons[key] = alert_scene.instantiate()
			_buttons[key].name = key
			_buttons[key].pressed.connect(_visit.bind(key))
			add_child(_buttons[key])
		move_child(_buttons[key], _alerts.size())
		_alerts[key] = alert
		_titles[key] = AlertText.title(_grid, alert, _weather.next_storm())
		_icons[key] = AlertText.icon(_grid, alert)
		if alert.is_urgent and not (key in before and before[key].is_urgent):
			Sounds.play("alert")
	for key: String in before:
		if key not in _alerts:
			_buttons[key].hide()
			_buttons[key].name = "Gone"
			_buttons[key].queue_free()
			_buttons.erase(key)
	_write()


## Whether an incident or a decision is waiting.
func is_pressing() -> bool:
	return "incident_all" in _alerts or "decision_all" in _alerts


## Gives the first alerts their full text, as long as the rest still fit on the line as icons.
func _write() -> void:
	var font: Font = get_theme_font("font", "Alert")
	var font_size: int = get_theme_font_size("font_size", "Alert")
	var spare: float = size.x - _alerts.size() * small_width
	for key: String in _alerts:
		var alert: AlertReport = _alerts[key]
		var mark: String = "!" if alert.is_urgent else ""
		var title: String = _titles[key].trim_suffix(".") + mark if mark else _titles[key]
		var width: float = font.get_string_size(title, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
		var count: int = alert.cells.size() + alert.dwellers.size()
		var brief: String = ("" if alert.has_resource or count == 0 else str(count)) + mark
		spare -= width + padding - small_width
		var is_spelt: bool = spare >= 0.0 or _buttons[key].get_index() == 0
		_buttons[key].icon = (
			Looks.resource_icon(alert.resource)
			if alert.has_resource and not is_spelt
			else _icons[key]
		)
		_buttons[key].text = title if is_spelt else brief
		_buttons[key].tooltip_text = "" if is_spelt else _titles[key]
		_buttons[key].theme_type_variation = &"UrgentAlert" if mark else &"Alert"


func _visit(key: String) -> void:
	var alert: AlertReport = _alerts[key]
	var causes: int = alert.cells.size() + alert.dwellers.size()
	if alert.trouble in PAGES:
		_game.headquarters_requested.emit(PAGES[alert.trouble])
		return
	if alert.trouble == AlertKindCode.DECISION:
		_game.decision_requested.emit()
		return
	if alert.trouble == AlertKindCode.VISITORS:
		_game.selection.visit_door()
	elif causes == 0:
		# No room makes the resource, so the player is offered one to build.
		_game.selection.choose_tool(VaultAdvice.of(_grid).maker_of(alert.resource))
	elif alert.cells:
		_game.selection.visit(alert.cells[_clicks % alert.cells.size()])
	else:
		_game.selection.visit_dweller(alert.dwellers[_clicks % causes])
	_clicks += 1
	if alert.trouble == AlertKindCode.VISITORS or causes == 1:
		_game.panel_requested.emit()

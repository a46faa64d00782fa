class_name AlertList
extends HFlowContainer
## A button for each alert. A click goes to its cause, and another click to its next cause.
##
## Alerts that are not urgent, and don't fit, fold away behind a last button that lists them.

## The kinds of alert that are dealt with on a page of the [CampaignScreen].
const PAGES: Dictionary[String, String] = {
	AlertKindCode.STORM: "weather",
	AlertKindCode.TRADER: "factions",
	AlertKindCode.NEIGHBOUR: "factions",
	AlertKindCode.DEMAND: "laws",
	AlertKindCode.DISCONTENT: "laws",
	AlertKindCode.CHARTER: "laws",
	AlertKindCode.RESEARCH: "research",
	AlertKindCode.PROJECT: "project",
	AlertKindCode.CHOICE: "project",
	AlertKindCode.SWITCH: "project",
}

@export var alert_scene: PackedScene
## The width that is kept for the button that unfolds the list.
@export var more_width: float = 72.0

var _game: Session
var _grid: VaultGrid
var _weather: WeatherButton
var _alerts: Dictionary[String, AlertReport] = {}
## Each alert keeps its button, so that the focus stays on it as others come and go.
var _buttons: Dictionary[String, Button] = {}
var _clicks: int = 0
var _is_open: bool = false

@onready var _more: Button = %MoreAlerts


func _ready() -> void:
	resized.connect(_fold, CONNECT_DEFERRED)
	_more.pressed.connect(_on_more_pressed)


func _unhandled_input(event: InputEvent) -> void:
	if _game and event.is_action_pressed("first_alert") and HudFocus.is_free(get_viewport()):
		get_viewport().set_input_as_handled()
		if _alerts:
			_visit(str(_alerts.keys()[0]))


## [param weather] holds the coming days, whose storm an alert may name.
func show_game(game: Session, weather: WeatherButton) -> void:
	_weather = weather
	_game = game
	_grid = game.grid


func refresh(alerts: Array[AlertReport]) -> void:
	var before: Dictionary[String, AlertReport] = _alerts
	_alerts = {}
	for alert: AlertReport in alerts:
		var key: String = AlertText.key(alert)
		if key not in _buttons:
			_buttons[key] = alert_scene.instantiate()
			_buttons[key].name = key
			_buttons[key].pressed.connect(_visit.bind(key))
			add_child(_buttons[key])
		move_child(_buttons[key], _alerts.size())
		_alerts[key] = alert
		_write(_buttons[key], alert)
		if alert.is_urgent and not (key in before and before[key].is_urgent):
			Sounds.play("alert")
	for key: String in before:
		if key not in _alerts:
			_buttons[key].hide()
			_buttons[key].name = "Gone"
			_buttons[key].queue_free()
			_buttons.erase(key)
	_fold()


## Whether an incident or a decision is waiting.
func is_pressing() -> bool:
	return "incident_all" in _alerts or "decision_all" in _alerts


## The first alert of that kind, and about [param field] if one is given, or null.
func alert_of(trouble: String, field: String = "") -> AlertReport:
	for alert: AlertReport in _alerts.values():
		if alert.trouble == trouble and field in ["", alert.field]:
			return alert
	return null


## The button of the first alert of that kind, or the one that unfolds it, or null.
func button_of(trouble: String) -> Button:
	var alert: AlertReport = alert_of(trouble)
	if not alert:
		return null
	var button: Button = _buttons[AlertText.key(alert)]
	return button if button.visible else _more


## Shows every urgent alert, on as many lines as that takes, and the rest while one line holds all.
func _fold() -> void:
	var gap: float = get_theme_constant("h_separation")
	var folded: PackedStringArray = []
	var used: float = 0.0
	for key: String in _alerts:
		var button: Button = _buttons[key]
		var width: float = button.get_minimum_size().x
		var is_last: bool = button.get_index() == _alerts.size() - 1
		var fits: bool = used + width + (0.0 if is_last else gap + more_width) <= size.x
		if _alerts[key].is_urgent or (fits and folded.is_empty()):
			used += width + gap
		else:
			folded.append(button.text)
		button.visible = folded.is_empty() or _is_open
	_is_open = _is_open and not folded.is_empty()
	_more.visible = not folded.is_empty()
	_more.text = tr("Fewer") if _is_open else tr("%d more") % folded.size()
	_more.tooltip_text = "" if _is_open else "\n".join(folded)


func _write(button: Button, alert: AlertReport) -> void:
	var title: String = AlertText.title(_grid, alert, _weather.next_storm())
	button.text = title.trim_suffix(".") + "!" if alert.is_urgent else title
	button.icon = AlertText.icon(_grid, alert)
	button.theme_type_variation = &"UrgentAlert" if alert.is_urgent else &"Alert"


func _on_more_pressed() -> void:
	_is_open = not _is_open
	_fold()


func _visit(key: String) -> void:
	var alert: AlertReport = _alerts[key]
	var causes: int = alert.cells.size() + alert.dwellers.size()
	if alert.has_field:
		_game.overlay.choose(alert.field, alert.trouble == AlertKindCode.EXPOSURE_AHEAD)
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

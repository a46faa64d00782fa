class_name AlertList
extends HFlowContainer
## What needs the player's eye. A click goes to the cause, and another to the next one.

## Each takes a count, or the name of what it is about.
const TITLES: Dictionary[String, String] = {
	"deprived": "%s: not enough for everyone",
	"running_out": "%s: %s left",
	"dark": "Rooms without power: %d",
	"stalled": "Rooms out of supplies: %d",
	"weak": "In poor health: %d",
	"ill": "Ill: %d",
	"homeless": "Without a bed: %d",
	"visitors": "At the door: %d",
	"idle": "Without a job: %d",
	"unstaffed": "Rooms without a crew: %d",
	"unhappy": "Unhappy: %d",
	"no_income": "%s: no room makes any",
	"overflowing": "%s: the stores are full",
	"incident": "%s, rooms: %d",
	"decision": "A decision waits: %s left",
	"storm": "%s in %s",
	"trader": "%s: a trader is here",
	"worn": "Worn machines: %d",
	"research": "No research is chosen",
	"project": "%s: a load can go up",
}
## The troubles that are dealt with on a page of the [CampaignScreen].
const PAGES: Dictionary[String, String] = {
	"storm": "weather", "trader": "factions", "research": "research", "project": "goals"
}

@export var alert_scene: PackedScene
## About what a button takes beside its text, and what one takes that shows only its count.
@export var padding: float = 46.0
@export var small_width: float = 60.0

var _game: Session
var _grid: VaultGrid
var _weather: WeatherButton
var _alerts: Dictionary[String, Dictionary] = {}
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
	var before: Dictionary[String, Dictionary] = _alerts
	_alerts = {}
	for alert: Dictionary in _grid.alerts():
		alert.merge(_subject_of(alert))
		var key: String = "%s_%s" % [alert["trouble"], alert.get("resource", "all")]
		if key not in _buttons:
			_buttons[key] = alert_scene.instantiate()
			_buttons[key].name = key
			_buttons[key].pressed.connect(_visit.bind(key))
			add_child(_buttons[key])
		move_child(_buttons[key], _alerts.size())
		_alerts[key] = alert
		if alert["is_urgent"] and not (key in before and before[key]["is_urgent"]):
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


## The [code]title[/code] and [code]icon[/code] of one of the campaign's alerts.
func _subject_of(alert: Dictionary) -> Dictionary:
	var title: String = tr(TITLES[alert["trouble"]])
	var hours: String = Phrases.hours(alert["hours"])
	match alert["trouble"]:
		"incident":
			var incident: Dictionary = _game.campaign.incident()
			var icon: Texture2D = Looks.icon("incidents", str(incident["kind"]))
			return {"title": _incident_title(incident, title), "icon": icon}
		"decision":
			return {"title": title % hours}
		"storm":
			var day: Dictionary = _weather.next_storm()
			var storm: String = WeatherText.name_of(day) if day else tr("A storm")
			return {"title": title % [storm, hours]}
		"trader":
			var faction: String = _game.campaign.surface()["trader"]
			return {"title": title % Phrases.named(_grid, "factions", faction)}
		"project":
			return {"title": title % Phrases.named(_grid, "campaign", "project")}
	return {"title": title} if alert["trouble"] in PAGES else {}


func _incident_title(incident: Dictionary, of_many: String) -> String:
	var kind: String = CampaignText.incident(_grid, str(incident["kind"]))
	var affected_rooms: Array = incident["outbreaks"]
	var cell: Vector2i = affected_rooms[0]["cell"]
	if affected_rooms.size() > 1:
		return of_many % [kind, affected_rooms.size()]
	if affected_rooms[0]["hours_to_come"] > 0.0:
		return tr("%s in %s") % [kind, Phrases.hours(affected_rooms[0]["hours_to_come"])]
	return "%s: %s" % [kind, Phrases.place(_grid, cell).to_lower()]


## Spells out the first alerts, as far as the rest then still fit on the line as icons.
func _write() -> void:
	var font: Font = get_theme_font("font", "Alert")
	var font_size: int = get_theme_font_size("font_size", "Alert")
	var spare: float = size.x - _alerts.size() * small_width
	for key: String in _alerts:
		var alert: Dictionary = _alerts[key]
		var mark: String = "!" if alert["is_urgent"] else ""
		var title: String = _title(alert).trim_suffix(".") + mark if mark else _title(alert)
		var width: float = font.get_string_size(title, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
		var count: int = len(alert["cells"] + alert["dwellers"])
		var brief: String = ("" if "resource" in alert or count == 0 else str(count)) + mark
		spare -= width + padding - small_width
		var is_spelt: bool = spare >= 0.0 or _buttons[key].get_index() == 0
		_buttons[key].icon = (
			Looks.resource_icon(str(alert["resource"]))
			if "resource" in alert and not is_spelt
			else alert.get("icon", Looks.alert_icon(str(alert["trouble"])))
		)
		_buttons[key].text = title if is_spelt else brief
		_buttons[key].tooltip_text = "" if is_spelt else _title(alert)
		_buttons[key].theme_type_variation = &"UrgentAlert" if mark else &"Alert"


func _title(alert: Dictionary) -> String:
	if "title" in alert:
		return alert["title"]
	var title: String = tr(TITLES[alert["trouble"]])
	if "resource" not in alert:
		return title % len(alert["cells"] + alert["dwellers"])
	var resource: String = Phrases.resource(_grid, str(alert["resource"]))
	if alert["trouble"] == "running_out" and alert["hours"] == 0:
		return tr("%s: nearly gone") % resource
	if alert["trouble"] == "running_out":
		return title % [resource, Phrases.hours(alert["hours"])]
	return title % resource


func _visit(key: String) -> void:
	var alert: Dictionary = _alerts[key]
	var causes: Array = alert["cells"] + alert["dwellers"]
	if alert["trouble"] in PAGES:
		_game.headquarters_requested.emit(PAGES[alert["trouble"]])
		return
	if alert["trouble"] == "decision":
		_game.decision_requested.emit()
		return
	if alert["trouble"] == "visitors":
		_game.selection.visit_door()
	elif causes.is_empty():
		_game.selection.choose_tool(_maker_of(str(alert["resource"])))
	elif alert["cells"]:
		var cell: Vector2i = causes[_clicks % causes.size()]
		_game.selection.visit(cell)
	else:
		var id: int = causes[_clicks % causes.size()]
		_game.selection.visit_dweller(id)
	_clicks += 1
	if alert["trouble"] == "visitors" or causes.size() == 1:
		_game.panel_requested.emit()


## With no room to blame, the cause is that there is none: this is the kind to build.
func _maker_of(resource: String) -> String:
	for kind: String in _grid.KINDS:
		var rates: Dictionary = _grid.KINDS[kind]["rates"]
		if rates.get(resource, 0) > 0:
			return kind
	return Selection.NO_TOOL

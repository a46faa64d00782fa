class_name AlertList
extends HFlowContainer
## What needs the player's eye. A click goes to the cause, and another to the next one.

signal remedy_chosen(kind: String)

## Each takes a count, or the resource's name.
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
}

@export var alert_scene: PackedScene

var selection: Selection

var _grid: VaultGrid
var _alerts: Array[Dictionary] = []
var _clicks: int = 0


func refresh(grid: VaultGrid) -> void:
	_grid = grid
	_alerts = grid.alerts()
	while get_child_count() < _alerts.size():
		var added: Button = alert_scene.instantiate()
		added.pressed.connect(_visit.bind(get_child_count()))
		add_child(added)
	for index: int in get_child_count():
		var button: Button = get_child(index)
		button.visible = index < _alerts.size()
		if button.visible:
			var is_urgent: bool = _alerts[index]["is_urgent"]
			button.text = ("!  " if is_urgent else "") + _title(_alerts[index])
			button.theme_type_variation = &"UrgentAlert" if is_urgent else &"Alert"


func _title(alert: Dictionary) -> String:
	var title: String = tr(TITLES[alert["trouble"]])
	if "resource" not in alert:
		return title % len(alert["cells"] + alert["dwellers"])
	var resource: String = Phrases.resource(_grid, str(alert["resource"]))
	if alert["trouble"] == "running_out" and alert["hours"] == 0:
		return tr("%s: nearly gone") % resource
	if alert["trouble"] == "running_out":
		return title % [resource, Phrases.hours(alert["hours"])]
	return title % resource


func _visit(index: int) -> void:
	var alert: Dictionary = _alerts[index]
	var causes: Array = alert["cells"] + alert["dwellers"]
	if alert["trouble"] == "visitors":
		selection.visit_door()
	elif causes.is_empty():
		remedy_chosen.emit(_maker_of(str(alert["resource"])))
	elif alert["cells"]:
		var cell: Vector2i = causes[_clicks % causes.size()]
		selection.visit_room(cell)
	else:
		var id: int = causes[_clicks % causes.size()]
		selection.visit_dweller(id)
	_clicks += 1


## With no room to blame, the cause is that there is none: this is the kind to build.
func _maker_of(resource: String) -> String:
	for kind: String in _grid.KINDS:
		var rates: Dictionary = _grid.KINDS[kind]["rates"]
		if rates.get(resource, 0) > 0:
			return kind
	return Builder.NO_TOOL

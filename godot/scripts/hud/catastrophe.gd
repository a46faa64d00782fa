class_name Catastrophe
extends RefCounted
## Trouble that threatens the whole vault, in words: a famine, a blackout, an incident that spreads.

## The share of the rooms that must be dark, or of the people that a field must harm.
const GRAVE_SHARE: float = 1.0 / 3.0

## The same for as long as it lasts.
var id: String
var icon: Texture2D
var title: String
## What it is doing to the vault.
var harm: String
## Whether it kills everyone in the end.
var is_deadly: bool = false


## Those that [param alerts] tell of, in their order.
static func all_in(grid: VaultGrid, alerts: Array[AlertReport]) -> Array[Catastrophe]:
	var found: Array[Catastrophe] = []
	for alert: AlertReport in alerts:
		var one: Catastrophe = Catastrophe.new()
		if alert.is_urgent and one._describe(grid, alert):
			one.id = AlertText.key(alert)
			one.icon = AlertText.icon(grid, alert)
			found.append(one)
	return found


## Returns false if the alert is of lesser trouble.
func _describe(grid: VaultGrid, alert: AlertReport) -> bool:
	var rooms: int = alert.cells.size()
	var people: int = VaultPeople.of(grid).population()
	match alert.trouble:
		AlertKindCode.DEPRIVED when alert.resource in Reports.data(grid).rules.needs:
			title = Phrases.local(Reports.data(grid).rules.needs[alert.resource].name)
			harm = tr("%s has run out.") % Names.resource(grid, alert.resource)
			is_deadly = true
		AlertKindCode.DARK when rooms > 1 and rooms >= grid.room_count() * GRAVE_SHARE:
			title = tr("Blackout")
			harm = tr("Rooms that have stopped: %d of %d.") % [rooms, grid.room_count()]
		AlertKindCode.EXPOSED when alert.dwellers.size() >= people * GRAVE_SHARE:
			title = tr("Lives are in danger")
			harm = AlertText.title(grid, alert, null) + "."
		AlertKindCode.INCIDENT when rooms > 1:
			title = CampaignText.incident(grid, Reports.incident(grid).kind)
			harm = tr("%s: the trouble is spreading. Rooms: %d.") % [title, rooms]
	return title != ""

class_name AlertText
extends Object
## The words and the icon of an alert.

## A title for each kind of alert. It is formatted with a count, or with the name of its subject.
const TITLES: Dictionary[String, String] = {
	AlertKindCode.DEPRIVED: "%s: not enough for everyone",
	AlertKindCode.RUNNING_OUT: "%s: %s left",
	AlertKindCode.DARK: "Rooms without power: %d",
	AlertKindCode.STALLED: "Rooms out of supplies: %d",
	AlertKindCode.WEAK: "In poor health: %d",
	AlertKindCode.ILL: "Ill: %d",
	AlertKindCode.HOMELESS: "Without a bed: %d",
	AlertKindCode.VISITORS: "At the door: %d",
	AlertKindCode.IDLE: "Without a job: %d",
	AlertKindCode.UNSTAFFED: "Rooms without a crew: %d",
	AlertKindCode.UNHAPPY: "Unhappy: %d",
	AlertKindCode.STRAINED: "Near breaking: %d",
	AlertKindCode.WISH: "Wishes: %d",
	AlertKindCode.NO_INCOME: "%s: no room makes any",
	AlertKindCode.OVERFLOWING: "%s: the stores are full",
	AlertKindCode.INCIDENT: "%s, rooms: %d",
	AlertKindCode.DECISION: "A decision waits: %s left",
	AlertKindCode.STORM: "%s in %s",
	AlertKindCode.TRADER: "%s: a trader is here",
	AlertKindCode.WORN: "Worn machines: %d",
	AlertKindCode.RESEARCH: "No research is chosen",
	AlertKindCode.PROJECT: "%s: a load can go up",
	AlertKindCode.EXPOSED: "%s is harming people: %d",
	AlertKindCode.EXPOSURE_AHEAD: "%s peaks in %s, rooms: %d",
	AlertKindCode.CHOICE: "%s: choose a design",
	AlertKindCode.SWITCH: "%s: start charging",
	AlertKindCode.SPENT_SEAM: "Rooms with no seam: %d",
	AlertKindCode.DEMAND: "A demand: %s left",
	AlertKindCode.DISCONTENT: "Discontent is high",
	AlertKindCode.NEIGHBOUR: "%s: strength left for %s",
	AlertKindCode.CHARTER: "A law can be passed",
}


## [param next_storm] is the first stormy day of the forecast, or null.
static func title(grid: VaultGrid, alert: AlertReport, next_storm: WeatherDayReport) -> String:
	var phrase: String = Tr.text(TITLES[alert.trouble])
	var hours: String = Phrases.hours(alert.hours)
	var text: String = phrase
	match alert.trouble:
		AlertKindCode.INCIDENT:
			text = _incident_title(grid, phrase)
		AlertKindCode.DECISION, AlertKindCode.DEMAND:
			text %= hours
		AlertKindCode.NEIGHBOUR:
			text %= [Names.faction(grid, alert.faction), hours]
		AlertKindCode.STORM:
			text %= [WeatherText.name_of(next_storm) if next_storm else Tr.text("A storm"), hours]
		AlertKindCode.TRADER:
			text %= Names.faction(grid, Reports.surface(grid).trader)
		AlertKindCode.SWITCH when not grid.check_command(Command.throw_switch()):
			text = Tr.text("%s: throw the switch") % Names.project(grid)
		AlertKindCode.PROJECT, AlertKindCode.CHOICE, AlertKindCode.SWITCH:
			text %= Names.project(grid)
		AlertKindCode.EXPOSED:
			text %= [_trouble(grid, alert), alert.dwellers.size()]
		AlertKindCode.EXPOSURE_AHEAD when alert.hours == 0:
			text = Tr.text(TITLES[AlertKindCode.INCIDENT])
			text %= [_trouble(grid, alert), alert.cells.size()]
		AlertKindCode.EXPOSURE_AHEAD:
			text %= [_trouble(grid, alert), hours, alert.cells.size()]
		AlertKindCode.RESEARCH, AlertKindCode.DISCONTENT, AlertKindCode.CHARTER:
			pass
		AlertKindCode.RUNNING_OUT when alert.hours == 0:
			text = Tr.text("%s: nearly gone") % Names.resource(grid, alert.resource)
		AlertKindCode.RUNNING_OUT:
			text %= [Names.resource(grid, alert.resource), hours]
		AlertKindCode.NO_INCOME when _is_salvaged(grid, alert.resource):
			text = Tr.text("%s: nothing but scrap") % Names.resource(grid, alert.resource)
		_ when alert.has_resource:
			text %= Names.resource(grid, alert.resource)
		_:
			text %= alert.cells.size() + alert.dwellers.size()
	return text


## What tells an alert from the others, for as long as it lasts.
static func key(alert: AlertReport) -> String:
	var subject: String = alert.resource + alert.field + alert.faction
	return "%s_%s" % [alert.trouble, subject if subject else "all"]


static func icon(grid: VaultGrid, alert: AlertReport) -> Texture2D:
	if alert.trouble == AlertKindCode.INCIDENT:
		return Looks.icon("incidents", Reports.incident(grid).kind)
	if alert.trouble == AlertKindCode.PROJECT:
		return ProjectText.icon(grid)
	# The icon of an exposure ahead is the cold's.
	var is_bane: bool = alert.field != "" and FieldText.is_bane(FieldText.entry(grid, alert.field))
	if alert.trouble == AlertKindCode.EXPOSED or is_bane:
		return Looks.icon("fields", alert.field)
	return Looks.alert_icon(alert.trouble)


## What is wrong with the alert's field, such as cold or heat, in the first of its rooms.
static func _trouble(grid: VaultGrid, alert: AlertReport) -> String:
	var is_ahead: bool = alert.trouble == AlertKindCode.EXPOSURE_AHEAD
	var value: int = FieldText.entry(grid, alert.field).band[0]
	if alert.cells:
		var sum: SumReport = Reports.explain_fields(grid, alert.cells[0], is_ahead).get(alert.field)
		value = roundi(sum.total) if sum else value
	return FieldText.trouble(grid, alert.field, value)


static func _is_salvaged(grid: VaultGrid, resource: String) -> bool:
	return Reports.stocks(grid)[resource].rate.terms.any(
		func(term: TermReport) -> bool: return term.why == WhyCode.SALVAGE and term.value > 0.0
	)


static func _incident_title(grid: VaultGrid, of_many: String) -> String:
	var incident: IncidentReport = Reports.incident(grid)
	var kind: String = CampaignText.incident(grid, incident.kind)
	var first: AffectedRoomReport = incident.outbreaks[0]
	if incident.outbreaks.size() > 1:
		return of_many % [kind, incident.outbreaks.size()]
	if first.hours_to_come > 0.0:
		return Tr.text("%s in %s") % [kind, Phrases.hours(first.hours_to_come)]
	return "%s: %s" % [kind, Tr.in_sentence(Names.place(grid, first.cell))]

class_name IncidentsChapter
extends Chapter
## The pages of the [CampaignChapter] on incidents: the rules, the door, and each kind.


func _write() -> void:
	var rules: IncidentRulesData = Reports.data(_grid).incidents
	_write_rules(rules)
	for id: String in rules.kinds:
		var incident_kind: IncidentKindData = rules.kinds[id]
		var lead: String = (
			"%s %s"
			% [Phrases.local(incident_kind.description), Phrases.local(incident_kind.advice)]
		)
		_begin(
			"incidents/" + id, Phrases.local(incident_kind.name), Looks.icon("incidents", id), lead
		)
		_write_course(incident_kind)
		_write_ties(id, incident_kind)
	_write_door(rules.door.levels)


func _write_rules(rules: IncidentRulesData) -> void:
	var lead: String = tr(
		"Each kind has a meter that its causes fill. It starts when that is full."
	)
	_begin("campaign/incidents", tr("Incidents"), Looks.ui_icon("dangers"), lead)
	_page.block(tr("When they come"))
	_page.row(tr("Dwellers needed"), str(rules.pressure.least_dwellers))
	_page.row(tr("Respite after a victory"), _hours(rules.pressure.quiet_hours))
	_page.row(tr("Respite after a setback"), _hours(rules.pressure.setback_hours))
	_page.note(tr("The richer the vault, the sooner and the stronger they come."))
	_page.block(tr("Fighters"))
	_page.row(tr("Takes off in an hour"), Phrases.number(rules.fighting.pace))
	_page.row(tr("Most in one room"), str(rules.fighting.most_fighters))
	_page.note(tr("A fighter falls back below %d health.") % rules.fighting.retreat)
	_page.note(tr("Fit dwellers run to help by themselves. Select the room to send more."))
	_page.block(tr("What you can do"))
	for response: Array in [
		["rally", tr("Rally"), tr("Free. Up to %d go in, and can die.") % rules.fighting.squad],
		["douse", tr("A remedy"), tr("It ends the incident in one room at once, for a price.")],
		["seal", tr("Seal"), tr("The room is spared, but stands idle.")],
		["abandon", tr("Abandon"), tr("A cell is lost now. Nobody is hurt.")],
		["trade", tr("Pay off"), tr("They turn back, with no fight.")],
	]:
		_page.row(str(response[1])).icon = Looks.ui_icon(str(response[0]))
		_page.note(str(response[2]))
	_page.note(tr("Sealing and paying off each need a discovery."))
	_page.block(tr("Worn machines"))
	_page.note(tr("They are serviced automatically, unless you switch that off."))
	_page.row(tr("Wear"), tr("%s a day") % _bonus(rules.upkeep.wear), -1.0)
	_page.row(tr("Servicing a worn-out cell"), Phrases.number(rules.upkeep.service))


func _write_course(incident_kind: IncidentKindData) -> void:
	_page.block(tr("How it goes"))
	_page.row(tr("From day"), str(incident_kind.from_day))
	if incident_kind.warning_hours > 0:
		_page.row(tr("It is seen ahead by"), _hours(incident_kind.warning_hours))
	_page.row(tr("Strength"), Phrases.number(incident_kind.strength))
	_page.row(tr("It spreads every"), _hours(incident_kind.spread_hours))
	_page.row(tr("It ends by itself after"), _hours(incident_kind.hours))
	if incident_kind.halts:
		_page.note(tr("The room stops."))
	_page.block(tr("If it is not beaten in time"))
	if incident_kind.ruins:
		_page.row(tr("Cells that the room loses"), "1", -1.0)
	if incident_kind.toll > 0:
		_page.row(
			tr("Health of those who work or sleep there"), Phrases.signed(-incident_kind.toll), -1.0
		)
	if incident_kind.remedy:
		_page.block(
			"%s: %s" % [tr("A remedy"), Tr.in_sentence(Phrases.local(incident_kind.remedy.name))]
		)
		for resource: String in incident_kind.remedy.cost:
			_resource_row(resource, Phrases.signed(-incident_kind.remedy.cost[resource]), -1.0)
		_page.note(tr("The price follows the strength that is left in the room."))
	_page.block(tr("It takes from the stores, in an hour"))
	for resource: String in incident_kind.drains:
		_resource_row(resource, _bonus(-incident_kind.drains[resource]), -1.0)


func _write_ties(id: String, incident_kind: IncidentKindData) -> void:
	_page.block(tr("Fighters"))
	_skill_row(incident_kind.skill, tr("their skill"))
	if incident_kind.blow > 0:
		_page.row(tr("Health, for a blow taken"), Phrases.signed(-incident_kind.blow), -1.0)
	for item: String in Reports.data(_grid).items:
		var might: Dictionary[String, int] = Reports.data(_grid).items[item].might
		if id in might:
			var title: String = Names.item(_grid, item)
			_page.row(title, _bonus(might[id]), might[id]).icon = Looks.icon("items", item)
	_page.block(tr("It starts in"))
	for kind: String in _kinds:
		var entry: KindData = _kinds[kind]
		if id in KindText.risks(entry):
			_kind_row(kind)


func _write_door(levels: Array[GateLevelData]) -> void:
	var lead: String = tr("Only guards go to the door unasked.")
	lead += " " + tr("A strong door and a guard also make raids rarer.")
	_begin("campaign/door", tr("Defence"), Looks.ui_icon("reinforce"), lead)
	for index: int in levels.size():
		_page.block("%s, %s" % [tr("The door"), tr("level %d") % (index + 1)])
		_page.row(tr("The door's strength"), Phrases.number(levels[index].strength))
		if index > 0:
			_resource_row(_rules.building.currency, Phrases.signed(-levels[index].cost))
	_page.block(tr("Guards"))
	for kind: String in _kinds:
		if _kinds[kind].guard > 0:
			_kind_row(kind, _bonus(_kinds[kind].guard), 1.0)

class_name IncidentsPage
extends HeadquartersPage
## Which incidents are coming and why, and what can be done about it beforehand.

const FULL: float = 100.0

## An incident that is expected within so many hours is marked as imminent, or as near.
@export var imminent_hours: float = 24.0
@export var near_hours: float = 72.0


func _write() -> void:
	var risks: RisksReport = Reports.dangers(_grid)
	_writer("Threats").part(_write_threats.bind(risks))
	var cards: RowWriter = _writer("Defences")
	for write: Callable in [_write_pressure, _write_machines, _write_door]:
		cards.card().part(write.bind(risks))
	_writer("Kinds").part(_write_kinds.bind(risks))


func _rules() -> IncidentRulesData:
	return Reports.data(_grid).incidents


func _write_threats(writer: RowWriter, risks: RisksReport) -> void:
	var incident: IncidentReport = Reports.incident(_grid)
	if incident:
		var card: RowWriter = writer.card(bad_color)
		_write_incident(
			card,
			incident.kind,
			incident.faction,
			incident.cause,
			tr("Going on now. The meters wait until it is over.")
		)
		var rooms: RowWriter = card.buttons()
		for affected: AffectedRoomReport in incident.outbreaks:
			_write_room(rooms, affected.cell, tr("Show it in the vault"))
	for threat: ThreatReport in risks.threats:
		var when: String = tr("Comes in %s, respite or not.") % Phrases.hours(threat.hours)
		_write_incident(writer.card(warning_color), threat.kind, threat.faction, threat.cause, when)


## [param number] is the journal entry of its cause, or 0 if it has none.
func _write_incident(
	card: RowWriter, kind: String, faction: String, number: int, when: String
) -> void:
	var title: String = JournalText.incident_title(_grid, kind, faction)
	card.row(title).as_title(Looks.icon("incidents", kind)).with_note(when)
	var cause: JournalEntryReport = Reports.entry(_grid, number)
	if cause:
		var link: InfoRow = card.row(JournalText.because(_grid, cause))
		link.as_link(page_requested.emit.bind("journal", number)).with_icon(
			Looks.ui_icon("journal")
		)


func _write_pressure(card: RowWriter, risks: RisksReport) -> void:
	var figure: String = Phrases.number(risks.pressure.total) + "%"
	var row: InfoRow = card.row(
		tr("Pressure"), figure, Explanation.text(tr("Pressure"), risks.pressure, "%")
	)
	row.as_title(icon, warning_color)
	card.note(tr("The richer the vault, the sooner and harder trouble comes."))
	var about: String = tr("The meters stand still for a while after an incident or a death.")
	row = card.row(
		tr("Respite"),
		Phrases.hours(risks.quiet_hours) if risks.quiet_hours > 0.0 else tr("none"),
		about
	)
	row.styled(&"RowLabel", &"EntryGain" if risks.quiet_hours > 0.0 else &"RowNote")


func _write_machines(card: RowWriter, risks: RisksReport) -> void:
	card.row(tr("Machines")).as_title(Looks.alert_icon("worn"))
	card.note(tr("They wear as they work, and worn ones invite trouble."))
	var about: String = tr("Services each machine that is due for it.")
	var line: RowWriter = card.buttons()
	line.command_button(tr("Service all"), "service", Command.service(), about)
	about = tr("Services each machine when it is due, if the vault can spare the price.")
	var is_on: bool = risks.is_service_automatic
	line.switch(tr("Service automatically"), is_on, Command.auto_service, about)


func _write_door(card: RowWriter, risks: RisksReport) -> void:
	var levels: Array[GateLevelData] = _rules().door.levels
	var tip: String = Explanation.text(tr("What raiders must batter down"), risks.door)
	var row: InfoRow = card.row(tr("The door")).as_title(Looks.ui_icon("door"))
	row.with_note(tr("Level %d of %d") % [risks.door_level, levels.size()])
	card.row(tr("Sturdiness"), Phrases.number(risks.door.total), tip)
	var guarding: String = tr(
		"The crews of the guard posts. They put raiders off, and meet them at the door."
	)
	card.row(tr("Guards"), str(risks.guards), guarding)
	if risks.door_level < levels.size():
		var gain: String = Phrases.signed(
			levels[risks.door_level].strength - levels[risks.door_level - 1].strength
		)
		var about: String = tr("The door's strength %s") % gain
		card.buttons().command_button(tr("Reinforce"), "reinforce", Command.reinforce(), about)


func _write_kinds(writer: RowWriter, risks: RisksReport) -> void:
	for outlook: OutlookReport in Advice.outlook(_grid):
		var hours: float = outlook.hours if outlook.has_hours else INF
		var report: RiskReport = risks.kinds[outlook.kind]
		var card: RowWriter = writer.card(
			bad_color if hours <= imminent_hours else Color.TRANSPARENT
		)
		card.part(_write_kind.bind(outlook.kind, report, hours))
		card.part(_write_advice.bind(outlook.kind, report))


func _write_kind(card: RowWriter, kind: String, report: RiskReport, hours: float) -> void:
	var entry: IncidentKindData = _rules().kinds[kind]
	var is_imminent: bool = hours <= imminent_hours
	var tip: String = (
		tr("It breaks out when the meter is full.") + "\n" + Phrases.local(entry.description)
	)
	var row: InfoRow = card.row(Phrases.local(entry.name), "%d%%" % report.meter, tip)
	row.as_title(Looks.icon("incidents", kind))
	row.with_note(_prediction(entry, report, hours), &"EntryLoss" if is_imminent else &"SmallLabel")
	row.with_bar(report.meter / FULL, _color_for(hours))
	if report.rate.terms:
		var label: String = tr("Grows in a day") if report.is_brewing else tr("Will grow in a day")
		card.row(
			label,
			Phrases.signed(report.rate.total) + "%",
			Explanation.text(label, report.rate, "%")
		)
		card.effects(_causes(report.rate), 260.0)


func _write_advice(card: RowWriter, kind: String, report: RiskReport) -> void:
	var advice: InfoRow = card.note(Phrases.local(_rules().kinds[kind].advice))
	advice.with_icon(Looks.ui_icon("help"), muted_color).as_stop()
	var rooms: RowWriter = card.buttons()
	for cell: Vector2i in report.hotbeds:
		_write_room(rooms, cell, tr("One of the likeliest places. Press to see it."))


func _prediction(entry: IncidentKindData, report: RiskReport, hours: float) -> String:
	if is_finite(hours):
		return tr("In about %s") % Phrases.hours(maxf(hours, 1.0))
	if report.is_brewing:
		return tr("No room is at risk")
	if _today() < entry.from_day:
		return tr("Not before day %d") % entry.from_day
	return tr("Not with fewer dwellers than %d") % _rules().pressure.least_dwellers


func _color_for(hours: float) -> Color:
	if hours <= near_hours:
		return bad_color if hours <= imminent_hours else warning_color
	return Color.TRANSPARENT if is_finite(hours) else muted_color


## The terms that every vault has are muted, so that those the player can change stand out.
func _causes(rate: SumReport) -> Array[EffectLine]:
	var causes: Array[EffectLine] = []
	for term: TermReport in rate.terms:
		var text: String = Explanation.line(term, "").replace("   ", " ")
		if term.why in [WhyCode.BASE, WhyCode.PRESSURE]:
			causes.append(EffectLine.neutral(null, text))
		else:
			causes.append(EffectLine.new(null, text, term.value < 0.0))
	return causes

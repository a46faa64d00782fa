class_name IncidentsPage
extends HeadquartersPage
## What is brewing and why, and what can be done about it beforehand.

const FULL: float = 100.0

## An incident that is expected within so many hours is marked as imminent, or as near.
@export var imminent_hours: float = 24.0
@export var near_hours: float = 72.0


func _write() -> void:
	var outlook: Dictionary = _campaign.dangers()
	_write_threats(_writer("Threats"), outlook)
	var cards: RowWriter = _writer("Defences")
	_write_pressure(cards.card(), outlook)
	_write_machines(cards.card())
	_write_door(cards.card(), outlook)
	var kinds: RowWriter = _writer("Kinds")
	var incident_kinds: Dictionary = _rules()["kinds"]
	var soonest: Array = incident_kinds.keys()
	soonest.sort_custom(
		func(one: String, other: String) -> bool: return _rank(outlook, one) < _rank(outlook, other)
	)
	for kind: String in soonest:
		_write_kind(kinds, outlook, kind)


func _rules() -> Dictionary:
	return _grid.DATA["incidents"]


## How long a meter takes to fill at its present rate; infinite for one that stands still.
func _hours_left(outlook: Dictionary, kind: String) -> float:
	var report: Dictionary = outlook["kinds"][kind]
	if not report["is_brewing"] or report["rate"]["total"] <= 0.0:
		return INF
	return (FULL - report["meter"]) / report["rate"]["total"] * 24.0 + outlook["quiet_hours"]


func _rank(outlook: Dictionary, kind: String) -> Vector2:
	var first_day: float = _rules()["kinds"][kind]["from_day"]
	return Vector2(_hours_left(outlook, kind), first_day)


func _write_threats(writer: RowWriter, outlook: Dictionary) -> void:
	var incident: Dictionary = _campaign.incident()
	if incident:
		var card: RowWriter = writer.card(bad_color)
		_write_incident(card, incident, tr("Going on now. The meters wait until it is over."))
		var rooms: RowWriter = card.buttons()
		for affected: Dictionary in incident["outbreaks"]:
			_write_room(rooms, affected["cell"], tr("Show it in the vault"))
	for threat: Dictionary in outlook["threats"]:
		var when: String = tr("Comes in %s, respite or not.") % Phrases.hours(threat["hours"])
		_write_incident(writer.card(warning_color), threat, when)


func _write_incident(card: RowWriter, incident: Dictionary, when: String) -> void:
	var title: String = JournalText.incident_title(_grid, incident)
	card.row(title).as_title(Looks.icon("incidents", str(incident["kind"]))).with_note(when)
	var number: int = incident.get("cause", -1)
	var cause: Dictionary = _campaign.entry(number)
	if cause:
		var link: InfoRow = card.row(JournalText.because(_grid, cause))
		link.as_link(page_requested.emit.bind("journal", number)).with_icon(
			Looks.ui_icon("journal")
		)


func _write_pressure(card: RowWriter, outlook: Dictionary) -> void:
	var pressure: Dictionary = outlook["pressure"]
	var figure: String = Phrases.number(pressure["total"]) + "%"
	var row: InfoRow = card.row(
		tr("Pressure"), figure, Explanation.of(tr("Pressure"), pressure, "%")
	)
	row.as_title(icon, warning_color)
	card.note(tr("The richer the vault, the sooner and harder trouble comes."))
	var quiet: float = outlook["quiet_hours"]
	var about: String = tr("The meters stand still for a while after an incident or a death.")
	row = card.row(tr("Respite"), Phrases.hours(quiet) if quiet > 0.0 else tr("none"), about)
	row.styled(&"RowLabel", &"EntryGain" if quiet > 0.0 else &"RowNote")


func _write_machines(card: RowWriter) -> void:
	card.row(tr("Machines")).as_title(Looks.alert_icon("worn"))
	card.note(tr("They wear as they work, and worn ones invite trouble."))
	var about: String = tr("Services each machine that is due for it.")
	card.buttons().command_button(tr("Service all"), "service", {"type": "service"}, about)


func _write_door(card: RowWriter, outlook: Dictionary) -> void:
	var strength: Dictionary = outlook["door"]
	var levels: Array = _rules()["door"]["levels"]
	var level: int = outlook["door_level"]
	var tip: String = Explanation.of(tr("What raiders must batter down"), strength)
	var row: InfoRow = card.row(tr("The door")).as_title(Looks.ui_icon("door"))
	row.with_note(tr("Level %d of %d") % [level, levels.size()])
	card.row(tr("Sturdiness"), Phrases.number(strength["total"]), tip)
	var guarding: String = tr(
		"The crews of the guard posts. They put raiders off, and meet them at the door."
	)
	card.row(tr("Guards"), str(outlook["guards"]), guarding)
	if level < levels.size():
		var gain: String = Phrases.signed(levels[level]["strength"] - levels[level - 1]["strength"])
		var about: String = tr("The door's strength %s") % gain
		card.buttons().command_button(tr("Reinforce"), "reinforce", {"type": "reinforce"}, about)


func _write_kind(writer: RowWriter, outlook: Dictionary, kind: String) -> void:
	var entry: Dictionary = _rules()["kinds"][kind]
	var report: Dictionary = outlook["kinds"][kind]
	var rate: Dictionary = report["rate"]
	var meter: float = report["meter"]
	var hours: float = _hours_left(outlook, kind)
	var is_imminent: bool = hours <= imminent_hours
	var card: RowWriter = writer.card(bad_color if is_imminent else Color.TRANSPARENT)
	var tip: String = (
		tr("It breaks out when the meter is full.") + "\n" + Phrases.of(entry, "description")
	)
	var row: InfoRow = card.row(Phrases.of(entry), "%d%%" % meter, tip)
	row.as_title(Looks.icon("incidents", kind))
	row.with_note(_prediction(entry, report, hours), &"EntryLoss" if is_imminent else &"SmallLabel")
	row.with_bar(meter / FULL, _color_for(hours))
	if rate["terms"]:
		var label: String = (
			tr("Grows in a day") if report["is_brewing"] else tr("Will grow in a day")
		)
		card.row(label, Phrases.signed(rate["total"]) + "%", Explanation.of(label, rate, "%"))
		card.effects(_causes(rate), 260.0)
	var advice: InfoRow = card.note(Phrases.of(entry, "advice"))
	advice.with_icon(Looks.ui_icon("help"), muted_color).as_stop()
	var rooms: RowWriter = card.buttons()
	for cell: Vector2i in report["hotbeds"]:
		_write_room(rooms, cell, tr("One of the likeliest places. Press to see it."))


func _prediction(entry: Dictionary, report: Dictionary, hours: float) -> String:
	if is_finite(hours):
		return tr("In about %s") % Phrases.hours(maxf(hours, 1.0))
	if report["is_brewing"]:
		return tr("No room is at risk")
	if _today() < entry["from_day"]:
		return tr("Not before day %d") % entry["from_day"]
	return tr("Not with fewer dwellers than %d") % _rules()["pressure"]["least_dwellers"]


func _color_for(hours: float) -> Color:
	if hours <= near_hours:
		return bad_color if hours <= imminent_hours else warning_color
	return Color.TRANSPARENT if is_finite(hours) else muted_color


## What is there in any vault is muted, so that what the player can change stands out.
func _causes(rate: Dictionary) -> Array[EffectLine]:
	var causes: Array[EffectLine] = []
	for term: Dictionary in rate["terms"]:
		var text: String = Explanation.line(term, "").replace("   ", " ")
		var value: float = term["value"]
		if term["why"] in ["base", "pressure"]:
			causes.append(EffectLine.neutral(null, text))
		else:
			causes.append(EffectLine.new(null, text, value < 0.0))
	return causes


func _write_room(writer: RowWriter, place: Variant, about: String) -> void:
	var cell: Vector2i = place
	var room: Dictionary = _grid.room_at(cell)
	var label: String = Phrases.room(_grid, room) if room else tr("The door")
	var picture: Texture2D = Looks.room_icon(str(room["kind"])) if room else Looks.ui_icon("door")
	writer.button(label, picture, cell_chosen.emit.bind(cell), about).keep_icon_colors()

class_name LawsPage
extends HeadquartersPage
## The dwellers' demand and discontent, the laws on each matter, and the decrees.

## Discontent comes to a demand here.
const FULL: float = 100.0

## Holds the cards of one matter's laws.
@export var matter_scene: PackedScene

## The first row of each law's card, and of each decree's.
var _law_heads: Dictionary[String, InfoRow] = {}
var _decree_heads: Dictionary[String, InfoRow] = {}


func is_in(vault: VaultGrid) -> bool:
	return _has_charter(vault) or not _decrees(vault).is_empty()


## [param subject] is the id of a law, or of a decree's discovery.
func point_at(subject: Variant) -> void:
	var head: InfoRow = _law_heads.get(subject, _decree_heads.get(subject))
	if head:
		_go_to(head)


func _write() -> void:
	var demand: RowWriter = _writer("Demand")
	var status: RowWriter = _writer("Status")
	var matters: RowWriter = _writer("Matters")
	if _has_charter(_grid):
		var report: CharterReport = Reports.charter(_grid)
		if report.demand:
			demand.card(bad_color).part(_write_demand.bind(report.demand))
		if _charter().demands:
			status.card().part(_write_discontent.bind(report))
		if _charter().laws:
			status.card().part(_write_procedure.bind(report))
		for matter: String in _charter().matters:
			if not ActText.is_beyond(_grid, _charter().matters[matter].when):
				matters.part(_write_matter.bind(matter, report))
	matters.part(_write_decrees)


func _has_charter(vault: VaultGrid) -> bool:
	var charter: CharterData = Reports.data(vault).charter
	return VaultCampaign.of(vault).is_on() and (charter.laws or charter.demands)


func _charter() -> CharterData:
	return Reports.data(_grid).charter


func _decrees(vault: VaultGrid) -> Array:
	if not ResearchText.is_possible(vault):
		return []
	var discoveries: Dictionary[String, DiscoveryData] = Reports.data(vault).discoveries
	return discoveries.keys().filter(
		func(key: String) -> bool: return discoveries[key].decree != null
	)


func _write_demand(card: RowWriter, demand: DemandReport) -> void:
	var title: String = tr("The dwellers demand: %s") % Phrases.local(demand.name)
	var row: InfoRow = card.row(title, tr("Time left: %s") % Phrases.hours(demand.hours_left))
	row.as_title(Looks.alert_icon("demand")).with_note(Phrases.local(demand.text), &"RowLabel")
	_write_needs(card, demand.needs)
	card.note(tr("It is also dropped if discontent falls below %d.") % _charter().rules.warning)
	if demand.is_last:
		card.warning(LawText.last_warning()).styled(&"EntryLoss").as_stop()
	else:
		card.warning(tr("If you miss the deadline, the unhappy will protest.")).as_stop()


func _write_discontent(card: RowWriter, report: CharterReport) -> void:
	var rules: CharterRulesData = _charter().rules
	var color: Color = bad_color if report.discontent > rules.warning else warning_color
	var row: InfoRow = card.row(tr("Discontent"), "%d / %d" % [report.discontent, FULL])
	row.as_title(Looks.ui_icon("discontent"), color if report.discontent else muted_color)
	row.with_note(_trend(report), &"WarningRow" if report.trend > 0.0 else &"SmallLabel")
	row.with_bar(report.discontent / FULL, color).marks = [rules.warning / FULL]
	var people: PopulationReport = Reports.summary(_grid)
	var cause: String = tr(
		"It rises while the average mood is below %d, and falls above that. The mood is now %d."
	)
	var lines: PackedStringArray = [cause % [rules.grumbling, people.mood]]
	if people.population < rules.least_dwellers:
		lines.append(tr("It can't rise until the population is %d.") % rules.least_dwellers)
	lines.append(tr("At %d the dwellers make a demand, with a deadline.") % FULL)
	if not Reports.surface(_grid).has_ending:
		var threat: String = tr_n(
			"Miss %d deadline, and you are deposed.",
			"Miss %d deadlines in a row, and you are deposed.",
			rules.misses
		)
		lines.append(threat % rules.misses)
	card.note(" ".join(lines))


func _trend(report: CharterReport) -> String:
	if report.trend <= 0.0:
		return Phrases.per_day(report.trend) if report.discontent else tr("It is not rising")
	if report.demand or report.discontent >= FULL:
		return Phrases.per_day(report.trend)
	var wait: String = Phrases.hours((FULL - report.discontent) / report.trend * 24.0)
	return tr("%s: a demand in about %s") % [Phrases.per_day(report.trend), wait]


func _write_procedure(card: RowWriter, report: CharterReport) -> void:
	var counts: Array[int] = [Reports.laws(_grid).size(), _charter().matters.size()]
	card.row(tr("Laws in force"), "%d / %d" % counts).as_title(icon, accent_color)
	var rules: CharterRulesData = _charter().rules
	var moods: String = tr(
		"A law changes the mood of those for it by %s, and of those against it by %s."
	)
	moods %= [Phrases.signed(rules.favour), Phrases.signed(rules.oppose)]
	card.note(
		(
			"%s %s"
			% [
				tr("Each matter can have one law. Laws are passed and repealed one at a time."),
				moods
			]
		)
	)
	for law: String in report.laws:
		if report.laws[law].has_hours_to_change:
			var line: RowWriter = card.line()
			line.row(LawText.title(_grid, law)).with_icon(LawText.picture(law))
			var loss: String = tr("The hours that have passed are lost.")
			line.command_button(tr("Call off"), "close", Command.withdraw_motion(), loss)
			LawCard.write_motion(card, rules, report.laws[law])


func _write_matter(writer: RowWriter, matter: String, report: CharterReport) -> void:
	var unmet: Array[NeedReport] = []
	unmet.assign(
		report.matters[matter].filter(func(need: NeedReport) -> bool: return not need.is_met)
	)
	var wait: String = tr("Not before: %s") % KindText.conditions(_grid, unmet) if unmet else ""
	var row: InfoRow = writer.row(Phrases.local(_charter().matters[matter].name))
	row.styled(&"CardTitle").with_note(wait, &"WarningRow")
	row.with_icon(Looks.ui_icon("lock") if unmet else null, warning_color)
	var cards: RowWriter = writer.enter(_followed(writer.add(matter_scene)))
	for law: String in _charter().laws:
		if _charter().laws[law].matter == matter:
			var state: LawReport = report.laws[law]
			var rim: Color = accent_color if state.is_in_force else Color.TRANSPARENT
			var card: RowWriter = cards.card(warning_color if state.has_hours_to_change else rim)
			card.part(_write_law.bind(law, state))


func _write_law(card: RowWriter, law: String, state: LawReport) -> void:
	_law_heads[law] = LawCard.write(card, _grid, law, state)


func _write_decrees(writer: RowWriter) -> void:
	if _decrees(_grid).is_empty():
		return
	writer.row(tr("Decrees")).styled(&"CardTitle")
	var cards: RowWriter = writer.enter(_followed(writer.add(matter_scene)))
	var research: ResearchReport = Reports.research(_grid)
	for discovery: String in _decrees(_grid):
		var rim: Color = accent_color if discovery in research.decrees else Color.TRANSPARENT
		cards.card(rim).part(_write_decree.bind(discovery, research))


func _write_decree(card: RowWriter, discovery: String, research: ResearchReport) -> void:
	var entry: DiscoveryData = Reports.data(_grid).discoveries[discovery]
	var is_on: bool = discovery in research.decrees
	var head: InfoRow = card.row(Phrases.local(entry.name))
	head.as_title(Looks.icon("discoveries", discovery))
	_decree_heads[discovery] = head.with_note(Phrases.local(entry.description), &"RowNote")
	card.effects(CampaignText.perks(_grid, entry.decree), 260.0)
	if discovery in research.known:
		var decree: Callable = func(on: bool) -> Dictionary: return Command.decree(discovery, on)
		card.foot().switch(tr("The decree is in force"), is_on, decree, "")
	else:
		var need: String = tr("It needs the discovery “%s”") % Phrases.local(entry.name)
		var link: InfoRow = card.foot().row(need).with_icon(Looks.ui_icon("lock"), muted_color)
		link.as_link(page_requested.emit.bind("research", discovery))

class_name LawCard
extends Object
## Writes one law: its wording, what it does, who takes which side, and how to pass or repeal it.


## Returns the card's first row.
static func write(card: RowWriter, grid: VaultGrid, law: String, report: LawReport) -> InfoRow:
	var entry: LawData = LawText.entry(grid, law)
	var state: String = Tr.text("in force") if report.is_in_force else ""
	var head: InfoRow = card.row(Phrases.local(entry.name), state)
	head.with_picture(LawText.picture(law)).styled(&"EntryValue", &"NameLabel").as_stop()
	head.with_note(Phrases.local(entry.text), &"RowNote")
	card.effects(CampaignText.perks(grid, entry.perks), 260.0)
	if entry.has_note:
		card.row(Phrases.local(entry.note))
	card.part(_write_foot.bind(grid, law, report))
	return head


static func _write_foot(card: RowWriter, grid: VaultGrid, law: String, report: LawReport) -> void:
	var entry: LawData = LawText.entry(grid, law)
	var rules: CharterRulesData = Reports.data(grid).charter.rules
	var foot: RowWriter = card.foot()
	var line: RowWriter = foot.line()
	var supporters: Array[int] = report.supporters
	var tip: String = LawText.explain_camp(grid, entry.favoured_by, supporters, rules.favour)
	var side: InfoRow = line.row(Tr.text("For: %d") % supporters.size(), "", tip)
	side.styled(&"EntryGain" if supporters else &"RowNote")
	var opponents: Array[int] = report.opponents
	tip = LawText.explain_camp(grid, entry.opposed_by, opponents, rules.oppose)
	side = line.row(Tr.text("Against: %d") % opponents.size(), "", tip)
	side.styled(&"EntryLoss" if opponents else &"RowNote")
	var about: String = Tr.text("Only one change can be under way at a time.")
	if report.has_hours_to_change:
		write_motion(foot, rules, report).as_stop()
	elif report.is_in_force:
		var label: String = Tr.text("Repeal (takes %s)") % Phrases.hours(rules.repeal_hours)
		line.command_button(label, "close", Command.repeal_law(law), about)
	else:
		var label: String = Tr.text("Pass (takes %s)") % Phrases.hours(rules.pass_hours)
		line.command_button(label, "law", Command.pass_law(law), about)


## A row that says how far the passing or the repeal has come.
static func write_motion(writer: RowWriter, rules: CharterRulesData, report: LawReport) -> InfoRow:
	var phrase: String = (
		Tr.text("It will be repealed in %s")
		if report.is_in_force
		else Tr.text("It comes into force in %s")
	)
	var hours: int = rules.repeal_hours if report.is_in_force else rules.pass_hours
	var row: InfoRow = writer.row(phrase % Phrases.hours(report.hours_to_change))
	row.with_bar(1.0 - report.hours_to_change / hours)
	return row.styled(&"WarningRow")

class_name TestCard
extends Object
## Writes an act's test into a card: when it comes, how long it lasts, and what it will do.


## [param act] must have a test.
static func write(card: RowWriter, grid: VaultGrid, act: ActReport) -> void:
	var storm: StormData = Reports.data(grid).weather.storms[act.test]
	var title: String = Tr.text("The test: %s") % Phrases.local(storm.name)
	var row: InfoRow = card.row(title).as_title(Looks.icon("weather", act.test))
	row.with_note(_dates(act.test_spell), &"WarningRow")
	card.note(Phrases.local(storm.description))
	var effects: Array[EffectLine] = CampaignText.perks(grid, storm.perks)
	var others: PackedStringArray = []
	for test: ActTestData in ActText.entry(grid, act).tests:
		if test.storm == act.test:
			effects += _incidents(grid, test)
		else:
			others.append(Tr.in_sentence(Names.storm(grid, test.storm)))
	card.part(_write_effects.bind(grid, act, effects))
	if others:
		card.part(_write_others.bind(grid, act, others))


static func _write_effects(
	card: RowWriter, grid: VaultGrid, act: ActReport, effects: Array[EffectLine]
) -> void:
	card.effects(effects, 300.0)
	if ActText.delay(grid, act):
		card.note(ActText.delay(grid, act)).with_icon(Looks.ui_icon("pause"))


static func _write_others(
	card: RowWriter, grid: VaultGrid, act: ActReport, others: PackedStringArray
) -> void:
	if act.test_spell.first_day > Reports.weather_days(grid)[-1].day:
		card.note(Tr.text("What you do until then may change it to: %s.") % ", ".join(others))


static func _dates(spell: SpellReport) -> String:
	if spell.hours_to_come <= 0.0:
		if spell.has_hours_to_end:
			return Tr.text("It is on, for another %s") % Phrases.hours(spell.hours_to_end)
		return Tr.text("It is on, until you win")
	var parts: Array = [Phrases.hours(spell.hours_to_come), spell.first_day]
	if not spell.has_hours_to_end:
		return Tr.text("In %s, from day %d until you win") % parts
	parts.append(roundi((spell.hours_to_end - spell.hours_to_come) / 24.0))
	return Tr.text("In %s, from day %d, for %d d") % parts


static func _incidents(grid: VaultGrid, test: ActTestData) -> Array[EffectLine]:
	var counts: Dictionary[String, int] = {}
	for threat: ThreatData in test.incidents:
		counts[threat.kind] = counts.get(threat.kind, 0) + 1
	var effects: Array[EffectLine] = []
	for kind: String in counts:
		var text: String = "%s ×%d" % [CampaignText.incident(grid, kind), counts[kind]]
		effects.append(EffectLine.new(Looks.icon("incidents", kind), text, false))
	return effects

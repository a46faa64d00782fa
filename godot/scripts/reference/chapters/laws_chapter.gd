class_name LawsChapter
extends Chapter
## The page about laws and discontent, which the campaign's tab has.


func _write() -> void:
	var charter: CharterData = Reports.data(_grid).charter
	if charter.laws.is_empty():
		return
	var lead: String = tr("Each matter can have one law. Only one change is under way at a time.")
	_begin("campaign/laws", tr("Laws"), Looks.ui_icon("law"), lead)
	var rules: CharterRulesData = charter.rules
	_page.block(tr("Any law"))
	_page.row(tr("Passing it takes"), _hours(rules.pass_hours))
	_page.row(tr("Repealing it takes"), _hours(rules.repeal_hours))
	_page.row(tr("Mood of those who are for it"), Phrases.signed(rules.favour), rules.favour)
	_page.row(tr("Mood of those who are against it"), Phrases.signed(rules.oppose), rules.oppose)
	_page.note(tr("A dweller's traits and past decide their side."))
	if charter.demands:
		_write_discontent(rules)
	for id: String in charter.laws:
		var law: LawData = charter.laws[id]
		if ActText.is_beyond(_grid, charter.matters[law.matter].when):
			continue
		var matter: String = Phrases.local(charter.matters[law.matter].name)
		_page.block("%s: %s" % [matter, Phrases.local(law.name)])
		if law.has_note:
			_page.note(Phrases.local(law.note))
		_write_perks(law.perks)


func _write_discontent(rules: CharterRulesData) -> void:
	_page.block(tr("From discontent to a demand"))
	_page.row(tr("It grows while the average mood is below"), str(rules.grumbling))
	_page.row(tr("It can grow from a population of"), str(rules.least_dwellers))
	_page.row(tr("You are warned above"), str(rules.warning))
	_page.row(tr("At 100 comes a demand, which waits for"), _hours(rules.demand_hours))
	_page.row(tr("Deadlines missed in a row that end your rule"), str(rules.misses))

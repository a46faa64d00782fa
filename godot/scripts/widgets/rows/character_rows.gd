class_name CharacterRows
extends Object
## The rows that tell of somebody's past and traits.


## The past's name, its story, and the traits on one line. What they do is in tooltips.
static func write_briefly(grid: VaultGrid, dweller: DwellerDetailReport, rows: RowWriter) -> void:
	var past: TraitData = PeopleText.past(grid, dweller)
	var story: String = Phrases.local(dweller.story) if dweller.has_story else ""
	# The story gives way to a wish, whose buttons would otherwise be out of sight.
	var is_story_shown: bool = story != "" and not dweller.is_wishing
	if past:
		var tip: String = PeopleText.explain_trait(grid, past)
		if story and not is_story_shown:
			tip += "\n" + story
		var row: InfoRow = rows.row(Phrases.local(past.name), "", Wrapping.tooltip(tip))
		row.styled(&"NameLabel").with_icon(Looks.ui_icon("past"))
	if is_story_shown:
		rows.note(story)
	if dweller.traits:
		var tip: String = Wrapping.tooltip(PeopleText.explain_traits(grid, dweller))
		rows.row(PeopleText.traits(grid, dweller), "", tip).with_icon(Looks.ui_icon("people"))


## Each trait and the past with what it does, for choosing between people. [param story] is the
## text of their report, or empty.
static func write_fully(
	grid: VaultGrid, person: DwellerReport, story: Dictionary, rows: RowWriter
) -> void:
	for id: String in person.traits:
		_write_entry(grid, Reports.data(grid).traits[id], "people", rows)
	var past: TraitData = PeopleText.past(grid, person)
	if past:
		_write_entry(grid, past, "past", rows)
	if story:
		rows.note(Phrases.local(story))


static func _write_entry(grid: VaultGrid, entry: TraitData, glyph: String, rows: RowWriter) -> void:
	var sentences: PackedStringArray = [Phrases.local(entry.name) + "."]
	if entry.has_habit:
		sentences.append(Phrases.local(entry.habit))
	for effect: String in PeopleText.effects(grid, entry):
		sentences.append(effect + ".")
	rows.row(" ".join(sentences)).with_icon(Looks.ui_icon(glyph))

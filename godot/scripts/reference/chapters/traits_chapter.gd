class_name TraitsChapter
extends Chapter
## One page, with a block for each trait.

## The effects of which less is better.
const BURDENS: Array[String] = ["appetite", "illness"]


func _write() -> void:
	var lead: String = tr("Everyone has a trait, and %s have a second.")
	lead %= _percent(_rules.growth.second_trait)
	_begin("traits", tr("Traits"), Looks.ui_icon("mood"), lead)
	for id: String in Reports.data(_grid).traits:
		var entry: TraitData = Reports.data(_grid).traits[id]
		_page.block(Phrases.local(entry.name))
		for effect: String in PeopleText.TRAIT_EFFECTS:
			if entry[effect] != 0:
				var line: String = (
					tr(PeopleText.TRAIT_EFFECTS[effect]) % Phrases.signed(entry[effect])
				)
				var tone: float = entry[effect] * (-1.0 if effect in BURDENS else 1.0)
				_page.row(line.get_slice(": ", 0), line.get_slice(": ", 1), tone)
		if _page.blocks[-1].rows.is_empty():
			_page.note(tr("Changes nothing."))

class_name TieText
extends Object
## The words and the icons of the ties between dwellers.

## What the other person is to a dweller.
const NAMES: Dictionary[String, String] = {
	TieCode.PARTNER: "partner",
	TieCode.PARENT: "parent",
	TieCode.CHILD: "child",
	TieCode.FRIEND: "friend",
	TieCode.RIVAL: "rival",
}
const GLYPHS: Dictionary[String, String] = {
	TieCode.PARTNER: "partner",
	TieCode.PARENT: "family",
	TieCode.CHILD: "family",
	TieCode.FRIEND: "friend",
	TieCode.RIVAL: "rival",
}


static func name_of(other: RelationReport) -> String:
	return Tr.text(NAMES[other.tie])


static func icon(other: RelationReport) -> Texture2D:
	return Looks.ui_icon(GLYPHS[other.tie])


## Everyone to whom the dweller has a tie, each once, the closest first.
static func all_of(dweller: DwellerDetailReport) -> Array[RelationReport]:
	var by_id: Dictionary[int, RelationReport] = {}
	if dweller.partner:
		by_id[dweller.partner.id] = dweller.partner
	for other: RelationReport in (
		dweller.parents + dweller.children + dweller.friends + dweller.rivals
	):
		by_id[other.id] = other
	return by_id.values()


## The tie that matters most to a crew, which is a rival if there is one. Null if there are none.
static func foremost(ties: Array[RelationReport]) -> RelationReport:
	for other: RelationReport in ties:
		if other.tie == TieCode.RIVAL:
			return other
	return ties[0] if ties else null


## The foremost tie and the count of the rest, such as “Anna Orlova (rival) +1”.
static func brief(ties: Array[RelationReport]) -> String:
	if ties.is_empty():
		return ""
	return _line(foremost(ties)) + (" +%d" % (ties.size() - 1) if ties.size() > 1 else "")


## The lines of a tooltip that name the ties in a crew.
static func explain(ties: Array[RelationReport]) -> String:
	var lines: PackedStringArray = [Tr.text("Ties in the crew")]
	for other: RelationReport in ties:
		lines.append(_line(other))
	return "\n    ".join(lines)


## Who would miss the dweller, for the question of sending them away.
static func parting(dweller: DwellerDetailReport) -> String:
	var close: PackedStringArray = []
	for other: RelationReport in all_of(dweller):
		if other.tie != TieCode.RIVAL:
			close.append(_line(other))
	if close.is_empty():
		return Tr.text("Nobody here will miss them.")
	return Tr.text("It will be hard on: %s.") % Phrases.few(close, 5)


static func _line(other: RelationReport) -> String:
	return "%s (%s)" % [Phrases.local(other.name), name_of(other)]

class_name KindText
extends Object
## What a kind of room means to the campaign, for its panel, its ghost and the reference.

## What a room's seats or beds are called, by the activity that they are for.
const SEATS: Dictionary[String, String] = {
	ActivityCode.SLEEP: "Beds",
	ActivityCode.EAT: "Seats at table",
	ActivityCode.REST: "Seats for leisure",
	ActivityCode.HEAL: "Sickbeds",
}


## What a cell does beside making resources. Each is [code]{label, value, icon}[/code].
static func side_jobs(entry: KindData) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for row: Array in [
		["research", Tr.text("Research"), Phrases.per_day(entry.research)],
		["crafting", Tr.text("Work on items"), Phrases.per_day(entry.crafting)],
		["guard", Tr.text("Guards' blows in a raid"), Phrases.signed(entry.guard) + "%"],
		["expeditions", Tr.text("Places for travellers"), str(entry.expeditions)],
		["terminal", Tr.text("Mood from a record"), Phrases.signed(entry.terminal)],
	]:
		if entry[row[0]] > 0:
			found.append({"label": row[1], "value": row[2], "icon": icon_of(str(row[0]))})
	return found


## [param field] is a field of a kind.
static func icon_of(field: String) -> Texture2D:
	var glyphs: Dictionary[String, String] = {
		"crafting": "gear", "guard": "reinforce", "expeditions": "map"
	}
	return Looks.ui_icon(str(glyphs.get(field, field)))


## The incidents that can start in it.
static func risks(entry: KindData) -> Array:
	return entry.risks.keys().filter(func(id: String) -> bool: return entry.risks[id] > 0)


## The same in short, for the ghost.
static func lines(grid: VaultGrid, kind: String) -> PackedStringArray:
	var entry: KindData = Reports.kinds(grid)[kind]
	var found: PackedStringArray = []
	for field: Dictionary in side_jobs(entry):
		found.append("%s: %s" % [field.label, field.value])
	var names: PackedStringArray = []
	for id: String in risks(entry):
		names.append(CampaignText.incident(grid, id).to_lower())
	if names and VaultCampaign.of(grid).is_on():
		found.append("%s: %s" % [Tr.text("Risk"), ", ".join(names)])
	return found

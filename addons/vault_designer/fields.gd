@tool
extends RefCounted
## The fields of a kind, as the Inspector offers them. A new field is a new row of [constant TABLE].

# The editors. A `default` is not written, unless the field `is_required` or `is_optional`, which
# gives it a check box. A required member begins as `start`, or as the first of its `choices`.
# `blank` is what holds a field's members while none is set.
const COUNT: Dictionary = {"default": 0, "range": "0,100000"}
const BONUS: Dictionary = {"default": 0, "range": "-1000,1000"}
const PERCENT: Dictionary = {"default": 0, "range": "-1000,1000,1,suffix:%"}
const GUARD: Dictionary = {"default": 0, "range": "0,1000,1,suffix:%"}
const WEIGHT: Dictionary = {"default": 0, "range": "0,100"}
const RATE: Dictionary = {"default": 0, "range": "-100000,100000"}
const AMOUNT: Dictionary = {"default": 0.0, "range": "0,5,0.001,or_greater"}
const WIDTH: Dictionary = {"default": 0, "range": "-1000,1000,1,suffix:%", "blank": [0, 0, 0]}
const PLACES: Dictionary = {"default": 0, "range": "1,10", "is_required": true, "start": 2}
const POINTS: Dictionary = {
	"default": 0.0, "range": "0,5,0.001,or_greater", "is_required": true, "start": 1
}
const GROWTH: Dictionary = {"default": 0, "range": "0,1000,1,suffix:%", "is_optional": true}
const COLOR: Dictionary = {
	"default": Color.BLACK, "hint": PROPERTY_HINT_COLOR_NO_ALPHA, "is_optional": true
}
const NAME: Dictionary = {"default": "", "is_required": true, "blank": {"ru": "", "en": ""}}
const PROSE: Dictionary = {
	"default": "", "hint": PROPERTY_HINT_MULTILINE_TEXT, "blank": {"ru": "", "en": ""}
}
const KIND: Dictionary = {"default": "", "choices": "kinds"}
const SKILL: Dictionary = {"default": "", "choices": "skills", "is_required": true}
const ACTIVITY: Dictionary = {"default": "", "choices": "activities", "is_required": true}
## A group that is there or not.
const SWITCH: Dictionary = {"default": false, "hint": PROPERTY_HINT_GROUP_ENABLE}

## Path, label, editor and tooltip. `*set` stands for each id of a set, and makes a group of them.
const TABLE: Array[Array] = [
	["name.*languages", "Name", NAME, "What the player sees it called."],
	["description.*languages", "Description", PROSE, "Shown with its build button."],
	["color", "Colour", COLOR, "If this is off, the id picks one."],
	["cost", "Cost", COUNT, "The price of the first cell."],
	["growth", "Cost growth", GROWTH, "What each standing cell adds. If off, as in rules.json."],
	["unlock", "Unlocks at", COUNT, "The population that unlocks it."],
	["priority", "Power priority", BONUS, "A higher one stays lit longer."],
	["replaces", "Replaces", KIND, "The lower tier whose place it can take."],
	["rates.*resources", "Makes and uses", RATE, "For a cell and a day. Below zero, it uses."],
	["stores.*resources", "Stores", COUNT, "What a cell adds to the limit."],
	["signal", "Signal", AMOUNT, "The visitors that a cell draws in a day."],
	["research", "Research", COUNT, "The points of research that a cell makes in a day."],
	["crafting", "Crafting", COUNT, "The work on items that a cell does in a day."],
	["expeditions", "Expeditions", COUNT, "The travellers that a cell can have out at once."],
	["terminal", "Terminal", WEIGHT, "Above zero, it has one. A record adds this to all moods."],
	[
		"guard",
		"Guarding",
		GUARD,
		"Above zero, its crew guards the door, and strikes this much harder."
	],
	[
		"risks.*incidents",
		"Risks",
		WEIGHT,
		"How likely this incident is to start in it, as a weight."
	],
	["work", "Work", SWITCH, ""],
	["work.skill", "Skill", SKILL, "The skill that its crew needs."],
	["work.places", "Places", PLACES, "In a cell, for both shifts together."],
	["work.worth", "Worth", COUNT, "Its value in automatic staffing, beside what it makes."],
	["training", "Training", SWITCH, ""],
	["training.places", "Places", PLACES, "Students in a cell."],
	["training.points", "Points", POINTS, "The skill that a student gains in a day."],
	["hosts", "Hosting", SWITCH, ""],
	["hosts.activity", "Activity", ACTIVITY, "What dwellers come here to do."],
	["hosts.places", "Places", PLACES, "Beds or seats in a cell."],
	["hosts.mood", "Mood", BONUS, "What it adds to a guest's mood."],
	["widths.*widths", "Efficiency by width", WIDTH, "When it is this many cells wide."],
	["sites.*deposits", "Efficiency by ground", PERCENT, "When it stands wholly on this."],
	[
		"neighbours.*kinds",
		"Efficiency by neighbour",
		PERCENT,
		"For each adjoining room of this kind."
	],
]

## The sets that no data file holds: id → label.
const SETS: Dictionary = {
	"languages": {"ru": "Russian", "en": "English"},
	"activities": {"sleep": "Sleeping", "eat": "Eating", "rest": "Resting", "heal": "Healing"},
	"widths": {"0": "One cell", "1": "Two cells", "2": "Three cells"},
}


## The entry with its fields in the table's order, and any that the table lacks after them.
static func ordered(entry: Dictionary) -> Dictionary:
	var result: Dictionary = {}
	for row: Array in TABLE:
		var key: String = str(row[0]).get_slice(".", 0)
		if key in entry:
			result[key] = entry[key]
	result.merge(entry)
	return result


## A copy of the entry that no longer names the kind `id`.
static func without_kind(entry: Dictionary, id: String) -> Dictionary:
	var result: Dictionary = entry.duplicate(true)
	for row: Array in TABLE:
		var path: String = row[0]
		var editor: Dictionary = row[2]
		var key: String = path.get_slice(".", 0)
		if editor.get("choices") == "kinds" and str(result.get(key)) == id:
			result.erase(key)
		elif path.ends_with("*kinds") and result.get(key) is Dictionary:
			var members: Dictionary = result[key]
			if members.erase(id) and members.is_empty():
				result.erase(key)
	return result

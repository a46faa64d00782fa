@tool
extends RefCounted
## The fields of a kind of room, as the Inspector offers them.
##
## An effect that is one plain number gets its row from [constant KindData.NUMBERS]. Any other new
## field needs a row in [method rows].

const COUNT: String = "0,100000"
const BONUS: String = "-1000,1000"
const PERCENT: String = "-1000,1000,1,suffix:%"
const AMOUNT: String = "0,5,0.001,or_greater"
const PLACES: String = "1,10"
const NO_TEXT: Dictionary = {"ru": "", "en": ""}

## The sets of ids that no data file holds. Each maps an id to its label.
const SETS: Dictionary = {
	"languages": {"ru": "Russian", "en": "English"},
	"activities":
	{
		ActivityCode.SLEEP: "Sleeping",
		ActivityCode.EAT: "Eating",
		ActivityCode.REST: "Resting",
		ActivityCode.HEAL: "Healing"
	},
	"measures": {"peak": "Dwellers", "day": "Day", "act": "Act", "stage": "Stages of the Spire"},
	"widths": {"0": "One cell", "1": "Two cells", "2": "Three cells"},
}


## How one field is edited and written. It is a line of text until a method below says otherwise.
class Spec:
	extends RefCounted

	## Like `cost` or `work.skill`. In `rates.*resources`, the `*` stands for each id of that set.
	var path: String
	## The first part of the path.
	var key: String
	var label: String
	var tip: String
	## It also gives the type. It is left out of the file, unless the field is required or optional.
	var default: Variant = ""
	var hint: PropertyHint = PROPERTY_HINT_NONE
	var hint_string: String = ""
	## The name of the set of ids that the value is chosen from, if any.
	var choices: String = ""
	var is_required: bool = false
	## An optional field has a check box.
	var is_optional: bool = false
	## What a required field gets when its group is switched on. Null means its first choice.
	var initial: Variant = null
	## The value under [member key] while none of its members is set.
	var blank: Variant = {}

	func _init(its_path: String, its_label: String, its_tip: String = "") -> void:
		path = its_path
		key = path.get_slice(".", 0)
		label = its_label
		tip = its_tip

	func integer(limits: String) -> Spec:
		return _typed(0, PROPERTY_HINT_RANGE, limits)

	func decimal(limits: String) -> Spec:
		return _typed(0.0, PROPERTY_HINT_RANGE, limits)

	func multiline() -> Spec:
		return _typed("", PROPERTY_HINT_MULTILINE_TEXT)

	func color() -> Spec:
		return _typed(Color.BLACK, PROPERTY_HINT_COLOR_NO_ALPHA)

	## The least and the most, which the file has as a list of two.
	func pair() -> Spec:
		return _typed(Vector2i.ZERO, PROPERTY_HINT_NONE)

	## A group of fields that a kind has or lacks as a whole.
	func switch() -> Spec:
		return _typed(false, PROPERTY_HINT_GROUP_ENABLE)

	func one_of(set_name: String) -> Spec:
		choices = set_name
		return self

	func required(initial_value: Variant = null) -> Spec:
		is_required = true
		initial = initial_value
		return self

	func optional() -> Spec:
		is_optional = true
		return self

	func held_in(blank_value: Variant) -> Spec:
		blank = blank_value
		return self

	func _typed(value: Variant, its_hint: PropertyHint, limits: String = "") -> Spec:
		default = value
		hint = its_hint
		hint_string = limits
		return self


## Every field, in the Inspector's order.
static func rows() -> Array[Spec]:
	return _basics() + _effects() + _people() + _efficiency()


## The entry with its fields in the order of [method rows], and any unknown ones after them.
static func ordered(entry: Dictionary) -> Dictionary:
	var result: Dictionary = {}
	for row: Spec in rows():
		if row.key in entry:
			result[row.key] = entry[row.key]
	result.merge(entry)
	return result


## A copy of the entry that no longer names the kind `id`.
static func without_kind(entry: Dictionary, id: String) -> Dictionary:
	var result: Dictionary = entry.duplicate(true)
	for row: Spec in rows():
		if row.choices == "kinds" and str(result.get(row.key)) == id:
			result.erase(row.key)
		elif row.path.ends_with("*kinds") and result.get(row.key) is Dictionary:
			var members: Dictionary = result[row.key]
			if members.erase(id) and members.is_empty():
				result.erase(row.key)
	return result


static func _basics() -> Array[Spec]:
	return [
		Spec.new("name.*languages", "Name", "What the player sees it called.").required().held_in(
			NO_TEXT
		),
		(
			Spec
			. new("description.*languages", "Description", "Shown with its build button.")
			. multiline()
			. held_in(NO_TEXT)
		),
		Spec.new("color", "Colour", "If this is off, the id picks one.").color().optional(),
		Spec.new("cost", "Cost", "The price of the first cell.").integer(COUNT),
		(
			Spec
			. new(
				"growth", "Cost growth", "What each standing cell adds. If off, as in rules.json."
			)
			. integer("0,1000,1,suffix:%")
			. optional()
		),
		Spec.new("category", "Category", "Its tab in the bottom bar.").one_of("categories"),
		Spec.new("priority", "Power priority", "A higher one stays lit longer.").integer(BONUS),
		Spec.new("replaces", "Replaces", "The lower tier whose place it can take.").one_of("kinds"),
		(
			Spec
			. new(
				"unlock.*measures",
				"Unlocks at",
				"The least that unlocks it. All must hold. A discovery that is known counts as 1."
			)
			. integer("0,100,1,or_greater,or_less")
		),
	]


static func _effects() -> Array[Spec]:
	var found: Array[Spec] = [
		(
			Spec
			. new(
				"rates.*resources", "Makes and uses", "For a cell and a day. Below zero, it uses."
			)
			. integer("-100000,100000")
		),
		Spec.new("stores.*resources", "Stores", "What a cell adds to the limit.").integer(COUNT),
		Spec.new("fields.*fields", "Gives off", "What a running cell adds to this field.").integer(
			"-100,100"
		),
	]
	for number: Array in KindData.NUMBERS:
		var key: String = number[0]
		var is_integer: bool = number[1]
		var limits: String = number[2] if number[2] else AMOUNT
		if key in EffectReport.ALL:
			var row: Spec = Spec.new(key, key.capitalize(), str(number[3]))
			found.append(row.integer(limits) if is_integer else row.decimal(limits))
	found.append(
		(
			Spec
			. new(
				"risks.*incidents",
				"Risks",
				"How likely this incident is to start in it, as a weight."
			)
			. integer("0,100")
		)
	)
	return found


static func _people() -> Array[Spec]:
	return [
		Spec.new("work", "Work").switch(),
		(
			Spec
			. new("work.skill", "Skill", "The skill that its crew needs.")
			. one_of("skills")
			. required()
		),
		(
			Spec
			. new("work.places", "Places", "In a cell, for both shifts together.")
			. integer(PLACES)
			. required(2)
		),
		(
			Spec
			. new("work.worth", "Worth", "Its value in automatic staffing, beside what it makes.")
			. integer(COUNT)
		),
		Spec.new("training", "Training").switch(),
		Spec.new("training.places", "Places", "Students in a cell.").integer(PLACES).required(2),
		(
			Spec
			. new("training.points", "Points", "The skill that a student gains in a day.")
			. decimal(AMOUNT)
			. required(1)
		),
		Spec.new("hosts", "Hosting").switch(),
		(
			Spec
			. new("hosts.activity", "Activity", "What dwellers come here to do.")
			. one_of("activities")
			. required()
		),
		Spec.new("hosts.places", "Places", "Beds or seats in a cell.").integer(PLACES).required(2),
		Spec.new("hosts.mood", "Mood", "What it adds to a guest's mood.").integer(BONUS),
	]


static func _efficiency() -> Array[Spec]:
	return [
		(
			Spec
			. new("bands.*fields", "Works best within", "It loses efficiency below x and above y.")
			. pair()
			. optional()
		),
		Spec.new("per_floor", "Efficiency by depth", "For each floor below the top one.").integer(
			PERCENT
		),
		(
			Spec
			. new("widths.*widths", "Efficiency by width", "When it is this many cells wide.")
			. integer(PERCENT)
			. held_in([0, 0, 0])
		),
		(
			Spec
			. new("sites.*deposits", "Efficiency by ground", "When it stands wholly on this.")
			. integer(PERCENT)
		),
		(
			Spec
			. new(
				"neighbours.*kinds",
				"Efficiency by neighbour",
				"For each adjoining room of this kind."
			)
			. integer(PERCENT)
		),
	]

@tool
extends RefCounted
## What a document has to offer for each type of id, and what depends on that: the value with
## which something new starts, and the references to something removed.

const Document := preload("../document.gd")
const DockText := preload("../dock_text.gd")
const Schema := preload("schema.gd")
const Values := preload("../values.gd")

## Where the ids are defined that aren't the keys of a whole file.
const PLACES: Dictionary[String, Array] = {
	"CategoryId": ["rules/categories"],
	"DifficultyId": ["campaign/difficulties"],
	"EndingId": ["campaign/endings"],
	"IncidentId": ["incidents/kinds"],
	"LawId": ["laws/laws"],
	"LocationId": ["expeditions/places"],
	"MatterId": ["laws/matters"],
	"WeatherId": ["weather/seasons", "weather/storms"],
}
## What a new entry needs beyond its required fields, for the rules that no schema can state.
const STARTS: Dictionary[String, Dictionary] = {
	"achievements.json": {"when": {"won": 1}},
	"events.json": {"answers": {"yes": {}, "no": {}}},
	"scenarios.json": {"like": "standard"},
}

var _document: Document
var _schemas: Dictionary[String, Schema] = {}


func _init(document: Document) -> void:
	_document = document


func schema_of(file: String) -> Schema:
	if file not in _schemas:
		_schemas[file] = Schema.of_file(file)
	return _schemas[file]


## Id → label, for a choice or for the keys of a map. Roles are those of `entry`.
func choices(schema: Schema, entry: Variant = null) -> Dictionary:
	match schema.id_type():
		"":
			return schema.options
		"Measure":
			return _measures(schema.pattern)
		"RoleId":
			return _labels(Values.dict(Values.at(entry, "cast")).merged({"a": {}, "b": {}}))
	return _labels(defined(schema.id_type()))


## Id → entry.
func defined(type: String) -> Dictionary:
	var result: Dictionary = {}
	for place: String in PLACES.get(type, []):
		var sections: Dictionary = _document.table(place.get_base_dir() + ".json")
		result.merge(Values.dict(sections.get(place.get_file())))
	if type in PLACES:
		return result
	for file: String in _document.files():
		if schema_of(file).id_type() == type:
			return _document.table(file)
	return result


## A new entry. Its texts are its key.
func new_entry(file: String, key: String) -> Variant:
	var example: Variant = Values.at(_document.saved(file).values(), 0)
	return starter(schema_of(file).member(key), key, example, STARTS.get(file))


## Only what a type requires, and whatever is `given`. Texts are `word`. The rest is taken from
## `example`, a value of the same type, which keeps to rules that the schema doesn't know.
func starter(type: Schema, word: String, example: Variant = null, given: Variant = null) -> Variant:
	if given != null and given is not Dictionary:
		return given
	var schema: Schema = type.fitted(null)
	if schema.form in [Schema.Form.STRUCT, Schema.Form.MAP]:
		var members: Dictionary = {}
		for key: String in schema.keys().filter(schema.requires) + Values.keys(given):
			var own_word: String = key if schema.form == Schema.Form.MAP else word
			members[key] = starter(
				schema.member(key), own_word, Values.at(example, key), Values.at(given, key)
			)
		return members
	if schema.form == Schema.Form.LIST:
		var items: Array = []
		for index: int in int(maxf(schema.least, mini(Values.list(example).size(), 1))):
			items.append(starter(schema.member(index), word, Values.at(example, index)))
		return items
	if schema.form != Schema.Form.TEXT and schema.fits(example):
		return example
	if schema.form == Schema.Form.CHOICE:
		return (choices(schema).keys() + [word])[0]
	var simple: Dictionary[Schema.Form, Variant] = {
		Schema.Form.TEXT: {"ru": word, "en": word},
		Schema.Form.COLOUR: "#808080",
		Schema.Form.NUMBER: Values.plain(clampf(1.0, schema.least, schema.most)),
		Schema.Form.FLAG: true,
		Schema.Form.PATCH: {},
	}
	return simple.get(schema.form, word)


## The edits that remove an entry, and each reference to it that can simply be dropped. A condition
## or a required field keeps its reference, which is then a mistake.
func removal(file: String, id: String) -> Dictionary:
	var edits: Dictionary = {file: {id: null}}
	var type: String = schema_of(file).id_type()
	for other: String in _document.files() if type else PackedStringArray():
		var table: Dictionary = _document.table(other)
		for key: String in table:
			if (other == file and key == id) or not str(table[key]).contains(id):
				continue
			var rest: Variant = _without(schema_of(other).member(key), table[key], type, id)
			if not Values.same(rest, table[key]):
				edits.get_or_add(other, {})[key] = rest
	return edits


func _without(declared: Schema, value: Variant, type: String, id: String) -> Variant:
	if value is not Dictionary and value is not Array:
		return value
	var schema: Schema = declared.fitted(value)
	if schema.form == Schema.Form.PATCH:
		return value
	var kept: Dictionary = {}
	for key: Variant in Values.keys(value):
		var member: Schema = schema.member(key)
		var is_key: bool = schema.id_type() == type and Values.same(key, id)
		var is_value: bool = member.id_type() == type and Values.same(value[key], id)
		if is_key or (is_value and not schema.requires(key)):
			continue
		var rest: Variant = _without(member, value[key], type, id)
		if Values.same(rest, value[key]) or not Values.same(rest, member.default):
			kept[key] = rest
	if value is Array:
		return kept.values()
	return kept


## The pattern spells them out, as in `day|stock\.(?<ResourceId_stock>…)`.
func _measures(pattern: String) -> Dictionary:
	var result: Dictionary = {}
	for measure: String in pattern.trim_prefix("^(?<Measure>").trim_suffix(")$").split("|"):
		var start: String = measure.get_slice("(", 0).replace("\\", "")
		if "(" not in measure:
			result[start] = ""
			continue
		var table: Dictionary = defined(measure.get_slice("<", 1).get_slice("_", 0))
		for id: String in table:
			if "AnswerId" not in measure:
				result[start + id] = DockText.name_of(table, id)
			for answer: String in Values.keys(Values.at(table[id], "answers")):
				result["%s%s.%s" % [start, id, answer]] = DockText.name_of(table, id)
	return result


static func _labels(table: Dictionary) -> Dictionary:
	var result: Dictionary = {}
	for id: String in table:
		result[id] = DockText.name_of(table, id)
	return result

@tool
extends RefCounted
## One type of the data, read from the generated JSON Schemas. Its members are read when asked for.

enum Form { STRUCT, MAP, TEXT, LIST, EITHER, CHOICE, COLOUR, STRING, NUMBER, FLAG, PATCH }

const Schema := preload("schema.gd")
const ModFiles := preload("../mod_files.gd")
const Values := preload("../values.gd")

const FOLDER: String = "res://addons/vault_designer/generated"
const LANGUAGE: String = "^[a-z]{2,3}(_[A-Za-z0-9]{2,4}){0,2}$"
const SCHEMA_KEY: String = "$schema"
## Any struct may have this field, even where its schema doesn't offer it.
const PATCHES_KEY: String = "per_scenario"

var form: Form
## The name of its definition, such as `Text`, if it has one.
var name: String = ""
var description: String = ""
## What it is when it is left out, without its members' own defaults. Null if it has none.
var default: Variant
## What a choice or the key of a map must match, if anything.
var pattern: String = ""
## An enum's values, each with its description.
var options: Dictionary = {}
## The forms that an `EITHER` can take.
var alternatives: Array[Schema] = []
## A number's limits, or those of a list's length.
var least: float = -INF
var most: float = INF
var is_whole: bool = false

var _raw: Dictionary
var _definitions: Dictionary
var _members: Dictionary[String, Schema] = {}


func _init(raw: Dictionary, definitions: Dictionary) -> void:
	_definitions = definitions
	_raw = _unwrapped(raw)
	description = str(_raw.get("description", "")).replace("\n", " ")
	pattern = _raw.get("pattern", "")
	least = _raw.get("minimum", _raw.get("minItems", -INF))
	most = _raw.get("maximum", _raw.get("maxItems", INF))
	for choice: Dictionary in _raw.get("oneOf", [_raw] if "enum" in _raw else []):
		for option: String in choice.get("enum", [choice.get("const")]):
			options[option] = choice.get("description", "") if "const" in choice else ""
	for alternative: Dictionary in _raw.get("anyOf", []):
		alternatives.append(Schema.new(alternative, definitions))
	form = _read_form()
	default = _lean(Values.plain(_raw.get("default")))


## A table is a map of entries, and a file of sections is a struct.
static func of_file(file: String) -> Schema:
	var is_manifest: bool = file == ModFiles.MANIFEST
	var path: String = "%s/%s/%s.schema.json"
	path %= [FOLDER, "mod" if is_manifest else "data", file.get_basename()]
	var root: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	var definitions: Dictionary = root.get("definitions", {})
	if is_manifest:
		root = {"properties": {ModFiles.KEY: root}, "required": [ModFiles.KEY]}
	return Schema.new(root, definitions)


## A struct's fields.
func keys() -> Array:
	var fields: Array = Values.keys(_raw.get("properties"))
	fields.erase(SCHEMA_KEY)
	return fields


func requires(key: Variant) -> bool:
	return key in _raw.get("required", [])


## The type of a field, or of any member of a map or a list. An unknown field is a string.
func member(key: Variant) -> Schema:
	var slot: String = str(key) if form == Form.STRUCT else ""
	if slot not in _members:
		var raw: Variant = _raw.get("items", _raw.get("additionalProperties"))
		if form == Form.STRUCT:
			raw = Values.at(_raw.get("properties"), slot)
			if raw == null and slot == PATCHES_KEY:
				raw = {"type": "object"}
		elif "patternProperties" in _raw:
			raw = _raw["patternProperties"][pattern]
		_members[slot] = Schema.new(Values.dict(raw), _definitions)
	return _members[slot]


## A struct like this one, in which fields that are left out have these values.
func with_defaults(values: Dictionary) -> Schema:
	var copy: Schema = Schema.new(_raw, _definitions)
	for key: String in values:
		copy.member(key).default = values[key]
	return copy


## The alternative that `value` takes, or else the type itself.
func fitted(value: Variant) -> Schema:
	for alternative: Schema in alternatives:
		if alternative.fits(value):
			return alternative
	return alternatives[0] if alternatives else self


func fits(value: Variant) -> bool:
	match form:
		Form.STRUCT, Form.MAP, Form.TEXT, Form.PATCH:
			return value is Dictionary or value is Vector2i
		Form.LIST:
			return value is Array
		Form.NUMBER:
			return value is int or value is float
		Form.FLAG:
			return value is bool
	return value is String


func is_container() -> bool:
	return form in [Form.STRUCT, Form.MAP, Form.TEXT, Form.LIST]


## The type of id that [member pattern] names, such as `ResourceId`, or "".
func id_type() -> String:
	return pattern.get_slice(">", 0).trim_prefix("^(?<") if pattern.begins_with("^(?<") else ""


## Follows `$ref`, `allOf` and "this or null". What is said nearest to the field wins.
func _unwrapped(raw: Dictionary) -> Dictionary:
	var outer: Dictionary = raw.duplicate()
	for key: String in ["$ref", "allOf", "anyOf"]:
		var inner: Array = Values.list(raw.get(key)).filter(
			func(one: Dictionary) -> bool: return one != {"type": "null"}
		)
		if raw.get(key) is String:
			name = str(raw[key]).get_file()
			inner = [_definitions[name]]
			# A type of number is described for programmers.
			if Values.at(inner[0], "type") in ["integer", "number"]:
				outer.get_or_add("description", "")
		if inner.size() == 1:
			outer.erase(key)
			return outer.merged(_unwrapped(Values.dict(inner[0])))
	return outer


func _read_form() -> Form:
	var types: Array = _raw["type"] if _raw.get("type") is Array else [_raw.get("type")]
	is_whole = "integer" in types
	if "patternProperties" in _raw:
		pattern = Values.keys(_raw["patternProperties"])[0]
	elif name == "Text":
		pattern = LANGUAGE
	var tests: Dictionary[Form, bool] = {
		Form.EITHER: not alternatives.is_empty(),
		Form.TEXT: name == "Text",
		Form.STRUCT: "properties" in _raw and not pattern,
		# An object of which nothing more is known is edited as JSON.
		Form.PATCH: "object" in types and not pattern and "additionalProperties" not in _raw,
		Form.MAP: "object" in types,
		Form.LIST: "array" in types,
		Form.COLOUR: name == "Colour",
		Form.CHOICE: pattern != "" or not options.is_empty(),
		Form.NUMBER: is_whole or "number" in types,
		Form.FLAG: "boolean" in types,
		Form.STRING: true,
	}
	return tests.find_key(true)


func _lean(value: Variant) -> Variant:
	if value is not Dictionary or form not in [Form.STRUCT, Form.TEXT]:
		return value
	var result: Dictionary = {}
	for key: String in value:
		var inner: Variant = member(key)._lean(value[key])
		var blank: Variant = "" if form == Form.TEXT else member(key).default
		if inner != null and not Values.same(inner, blank):
			result[key] = inner
	return result

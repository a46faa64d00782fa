# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FounderData
extends RefCounted
## A founder whom a scenario names. Whatever is left out is drawn by lot.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var sex: String:
	get:
		return raw["sex"]

## The surname of their children, from [code]names.json[/code].
var family: String:
	get:
		return raw.get("family", "")
var has_family: bool:
	get:
		return "family" in raw

var past: String:
	get:
		return raw.get("past", "")
var has_past: bool:
	get:
		return "past" in raw

var traits: Array[String]:
	get:
		if traits.is_empty():
			traits.assign(raw.get("traits", []))
		return traits
var has_traits: bool:
	get:
		return "traits" in raw

var skills: Dictionary[String, int]:
	get:
		if skills.is_empty():
			skills.assign(raw["skills"])
		return skills

## A number that chooses their face, hair and clothes.
var look: int:
	get:
		return raw.get("look", 0)
var has_look: bool:
	get:
		return "look" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DeathReport
extends RefCounted
## A dweller's death, and its cause.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var sex: String:
	get:
		return raw["sex"]

## When they died.
var tick: int:
	get:
		return raw["tick"]

## The need whose lack did the most harm. With no need, field, incident or place, they died of illness.
var lacked: String:
	get:
		return raw.get("lacked", "")
var has_lacked: bool:
	get:
		return "lacked" in raw

## The field, such as warmth, that did the most harm.
var field: String:
	get:
		return raw.get("field", "")
var has_field: bool:
	get:
		return "field" in raw

## That field was too high, as in a death from heat.
var is_too_high: bool:
	get:
		return raw.get("is_too_high", false)
var has_is_too_high: bool:
	get:
		return "is_too_high" in raw

## The incident that they fell in.
var incident: String:
	get:
		return raw.get("incident", "")
var has_incident: bool:
	get:
		return "incident" in raw

## The ruins that they fell in.
var place: String:
	get:
		return raw.get("place", "")
var has_place: bool:
	get:
		return "place" in raw

## The data has lost what they died of.
var is_unexplained: bool:
	get:
		return raw.get("is_unexplained", false)
var has_is_unexplained: bool:
	get:
		return "is_unexplained" in raw

## The id that they had. A death from a save of format 1 has none, and no look or past.
var dweller: int:
	get:
		return raw.get("dweller", 0)
var has_dweller: bool:
	get:
		return "dweller" in raw

var look: int:
	get:
		return raw.get("look", 0)
var has_look: bool:
	get:
		return "look" in raw

var past: String:
	get:
		return raw.get("past", "")
var has_past: bool:
	get:
		return "past" in raw

var is_child: bool:
	get:
		return raw.get("is_child", false)
var has_is_child: bool:
	get:
		return "is_child" in raw

## Their partner, relatives and friends.
var mourners: Array[int]:
	get:
		if mourners.is_empty():
			mourners.assign(raw.get("mourners", []))
		return mourners
var has_mourners: bool:
	get:
		return "mourners" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

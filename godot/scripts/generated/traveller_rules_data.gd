# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TravellerRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var fit: int:
	get:
		return raw["fit"]

var caution: int:
	get:
		return raw["caution"]

var learns: String:
	get:
		return raw.get("learns", "")
var has_learns: bool:
	get:
		return "learns" in raw

var per_kill: float:
	get:
		return raw["per_kill"]

## The hero's levels that each point of [code]learns[/code] above the first is worth.
var levels: float:
	get:
		return raw["levels"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SpellReport
extends RefCounted
## A run of days.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var first_day: int:
	get:
		return raw["first_day"]

## Until it begins, or 0 once it has.
var hours_to_come: float:
	get:
		return raw["hours_to_come"]

## Until it is over. There is none if only a win ends it.
var hours_to_end: float:
	get:
		return raw.get("hours_to_end", 0.0)
var has_hours_to_end: bool:
	get:
		return "hours_to_end" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

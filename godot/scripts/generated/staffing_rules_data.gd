# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StaffingRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var reserve_hours: int:
	get:
		return raw["reserve_hours"]

var refill_hours: int:
	get:
		return raw["refill_hours"]

var full_worth: int:
	get:
		return raw["full_worth"]

var inertia: int:
	get:
		return raw["inertia"]


func _init(fields: Dictionary) -> void:
	raw = fields

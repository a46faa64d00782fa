# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GoalRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var count: int:
	get:
		return raw["count"]

var swap_hours: int:
	get:
		return raw["swap_hours"]

var reserve: int:
	get:
		return raw["reserve"]


func _init(fields: Dictionary) -> void:
	raw = fields

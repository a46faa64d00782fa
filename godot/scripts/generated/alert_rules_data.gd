# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AlertRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var hours_left: int:
	get:
		return raw["hours_left"]

var urgent_hours: int:
	get:
		return raw["urgent_hours"]

var health: int:
	get:
		return raw["health"]

var mood: int:
	get:
		return raw["mood"]


func _init(fields: Dictionary) -> void:
	raw = fields

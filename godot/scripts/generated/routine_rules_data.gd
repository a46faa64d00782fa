# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoutineRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var shift_starts: int:
	get:
		return raw["shift_starts"]

var stagger: int:
	get:
		return raw["stagger"]

var work_hours: int:
	get:
		return raw["work_hours"]

var meal_hours: int:
	get:
		return raw["meal_hours"]

var rest_hours: int:
	get:
		return raw["rest_hours"]


func _init(fields: Dictionary) -> void:
	raw = fields

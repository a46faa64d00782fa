# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DecisionRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var first_day: int:
	get:
		return raw["first_day"]

var least_dwellers: int:
	get:
		return raw["least_dwellers"]

var gap_hours: Array[int]:
	get:
		if gap_hours.is_empty():
			gap_hours.assign(raw["gap_hours"])
		return gap_hours

var patience_hours: int:
	get:
		return raw["patience_hours"]

var repeat_days: int:
	get:
		return raw["repeat_days"]

var usual_population: int:
	get:
		return raw["usual_population"]

var scale: Array[int]:
	get:
		if scale.is_empty():
			scale.assign(raw["scale"])
		return scale


func _init(fields: Dictionary) -> void:
	raw = fields

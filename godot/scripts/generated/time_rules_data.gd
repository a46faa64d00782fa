# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TimeRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var ticks_per_second: int:
	get:
		return raw["ticks_per_second"]

var seconds_per_hour: int:
	get:
		return raw["seconds_per_hour"]

var first_hour: int:
	get:
		return raw["first_hour"]

var speeds: Array[int]:
	get:
		if speeds.is_empty():
			speeds.assign(raw["speeds"])
		return speeds


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HistoryRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var every_hours: int:
	get:
		return raw["every_hours"]

var samples: int:
	get:
		return raw["samples"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DoorRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var visitors: float:
	get:
		return raw["visitors"]

var few: int:
	get:
		return raw["few"]

var visitors_when_few: float:
	get:
		return raw["visitors_when_few"]

var queue: int:
	get:
		return raw["queue"]

var patience_hours: int:
	get:
		return raw["patience_hours"]

var pack: Dictionary[String, float]:
	get:
		if pack.is_empty():
			pack.assign(raw["pack"])
		return pack


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WorkshopRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var queue: int:
	get:
		return raw["queue"]

var drilling: int:
	get:
		return raw["drilling"]

var revival: Dictionary[String, int]:
	get:
		if revival.is_empty():
			revival.assign(raw["revival"])
		return revival

var revived_health: int:
	get:
		return raw["revived_health"]


func _init(fields: Dictionary) -> void:
	raw = fields

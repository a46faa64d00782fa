# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SupplyRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var power: String:
	get:
		return raw["power"]

var restart_hours: int:
	get:
		return raw["restart_hours"]

var salvage: Dictionary[String, float]:
	get:
		if salvage.is_empty():
			salvage.assign(raw["salvage"])
		return salvage


func _init(fields: Dictionary) -> void:
	raw = fields

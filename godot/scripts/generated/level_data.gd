# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LevelData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var cost: int:
	get:
		return raw["cost"]

var efficiency: int:
	get:
		return raw["efficiency"]

var upkeep: int:
	get:
		return raw["upkeep"]

var places: int:
	get:
		return raw["places"]


func _init(fields: Dictionary) -> void:
	raw = fields

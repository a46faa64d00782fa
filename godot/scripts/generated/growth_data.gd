# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GrowthData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var kills: int:
	get:
		return raw["kills"]

var health: int:
	get:
		return raw["health"]

var levels_per_damage: int:
	get:
		return raw["levels_per_damage"]

var top: int:
	get:
		return raw["top"]


func _init(fields: Dictionary) -> void:
	raw = fields

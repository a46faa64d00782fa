# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name EffortRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var base: int:
	get:
		return raw["base"]

var per_skill: int:
	get:
		return raw["per_skill"]

var per_level: int:
	get:
		return raw["per_level"]

var mood: int:
	get:
		return raw["mood"]

var health: int:
	get:
		return raw["health"]

var overwork: int:
	get:
		return raw["overwork"]

var rest: float:
	get:
		return raw["rest"]

var least: int:
	get:
		return raw["least"]


func _init(fields: Dictionary) -> void:
	raw = fields

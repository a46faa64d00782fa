# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name EdgeData
extends RefCounted
## What a skill or an item adds to the hero's numbers.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var health: float:
	get:
		return raw["health"]

var damage: float:
	get:
		return raw["damage"]

var armour: float:
	get:
		return raw["armour"]

var knives: float:
	get:
		return raw["knives"]


func _init(fields: Dictionary) -> void:
	raw = fields

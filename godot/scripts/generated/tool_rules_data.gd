# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ToolRulesData
extends RefCounted
## The things to use.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The hero picks up no more than this many of each.
var most: int:
	get:
		return raw["most"]

var flare_turns: int:
	get:
		return raw["flare_turns"]

var smoke_turns: int:
	get:
		return raw["smoke_turns"]

var trap_damage: int:
	get:
		return raw["trap_damage"]

var trap_turns: int:
	get:
		return raw["trap_turns"]


func _init(fields: Dictionary) -> void:
	raw = fields

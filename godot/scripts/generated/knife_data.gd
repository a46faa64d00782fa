# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name KnifeData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## What it adds to the hero's damage.
var damage: int:
	get:
		return raw["damage"]

var range: int:
	get:
		return raw["range"]

var most: int:
	get:
		return raw["most"]


func _init(fields: Dictionary) -> void:
	raw = fields

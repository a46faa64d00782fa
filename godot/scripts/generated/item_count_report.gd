# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ItemCountReport
extends RefCounted
## How many of one item the vault has.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Those that nobody has on.
var spare: int:
	get:
		return raw["spare"]

## Those that somebody has on.
var worn: int:
	get:
		return raw["worn"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DateReport
extends RefCounted
## A day and a time of day in the game.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Counted from 1.
var day: int:
	get:
		return raw["day"]

var hour: int:
	get:
		return raw["hour"]

var minute: int:
	get:
		return raw["minute"]


func _init(fields: Dictionary) -> void:
	raw = fields

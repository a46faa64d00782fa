# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LocalTimeReport
extends RefCounted
## A date and a time in the player's time zone.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var year: int:
	get:
		return raw["year"]

var month: int:
	get:
		return raw["month"]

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

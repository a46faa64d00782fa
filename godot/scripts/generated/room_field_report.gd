# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoomFieldReport
extends RefCounted
## One field in one room, now and on its worst day.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var value: int:
	get:
		return raw["value"]

var worst: int:
	get:
		return raw["worst"]

var worst_day: int:
	get:
		return raw["worst_day"]

## It would harm dwellers now.
var is_harmful: bool:
	get:
		return raw["is_harmful"]

## It would harm them on the worst day.
var will_harm: bool:
	get:
		return raw["will_harm"]


func _init(fields: Dictionary) -> void:
	raw = fields

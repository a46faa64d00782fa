# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FurtherWintersData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The days from asking for one to its start.
var notice_days: int:
	get:
		return raw["notice_days"]

var days: int:
	get:
		return raw["days"]

## How much stronger each begins than the one before, in percent of the perks.
var harder: int:
	get:
		return raw["harder"]


func _init(fields: Dictionary) -> void:
	raw = fields

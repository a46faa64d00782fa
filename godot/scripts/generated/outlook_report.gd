# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name OutlookReport
extends RefCounted
## When a kind of incident would break out, if its meter went on at the present rate.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var kind: String:
	get:
		return raw["kind"]

## Until then. There is none if the meter stands still.
var hours: float:
	get:
		return raw.get("hours", 0.0)
var has_hours: bool:
	get:
		return "hours" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

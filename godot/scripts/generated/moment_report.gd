# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name MomentReport
extends RefCounted
## A moment in the game's time.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Ticks since the founding.
var tick: int:
	get:
		return raw["tick"]

var date: DateReport:
	get:
		if not date and raw.get("date"):
			date = DateReport.new(raw["date"])
		return date


func _init(fields: Dictionary) -> void:
	raw = fields

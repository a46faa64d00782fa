# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ModifierReport
extends RefCounted
## Something that changes the rules now.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var source: String:
	get:
		return raw["source"]

var name: Dictionary:
	get:
		return raw["name"]

var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

## Until it ends, if that is known.
var hours_left: float:
	get:
		return raw.get("hours_left", 0.0)
var has_hours_left: bool:
	get:
		return "hours_left" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RisingData
extends RefCounted
## Perks that grow evenly from nothing on the first day, such as a river's rise.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## What they come to after [code]days[/code]. They go on growing after that.
var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

var days: int:
	get:
		return raw["days"]


func _init(fields: Dictionary) -> void:
	raw = fields

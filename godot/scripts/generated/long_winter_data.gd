# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LongWinterData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## How much stronger its perks grow each day, in percent.
var deepening: int:
	get:
		return raw["deepening"]

## The day of it after which it deepens no more.
var deepest_day: int:
	get:
		return raw.get("deepest_day", 0)
var has_deepest_day: bool:
	get:
		return "deepest_day" in raw

var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

## The further winters that a vault can ask for once it has won.
var again: FurtherWintersData:
	get:
		if not again and raw.get("again"):
			again = FurtherWintersData.new(raw["again"])
		return again


func _init(fields: Dictionary) -> void:
	raw = fields

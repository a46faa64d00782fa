# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StormData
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

var days: Array[int]:
	get:
		if days.is_empty():
			days.assign(raw["days"])
		return days

## How likely it is in each season that can have it, as a weight. With none, it comes only as a test.
var seasons: Dictionary[String, int]:
	get:
		if seasons.is_empty():
			seasons.assign(raw["seasons"])
		return seasons

var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks


func _init(fields: Dictionary) -> void:
	raw = fields

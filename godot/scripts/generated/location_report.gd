# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LocationReport
extends RefCounted
## A location on the map. What never changes about it is in [code]expeditions.json[/code].

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Why nobody can go there now, or an empty string.
var refusal: String:
	get:
		return raw["refusal"]

## How many expeditions have won there.
var wins: int:
	get:
		return raw["wins"]

## Until it is worth another visit.
var hours_to_restock: float:
	get:
		return raw["hours_to_restock"]

## The sum behind [code]hours[/code].
var road: SumReport:
	get:
		if not road and raw.get("road"):
			road = SumReport.new(raw["road"])
		return road

## How long the road takes, one way.
var hours: int:
	get:
		return raw["hours"]


func _init(fields: Dictionary) -> void:
	raw = fields

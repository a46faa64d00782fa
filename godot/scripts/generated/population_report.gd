# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name PopulationReport
extends RefCounted
## The population as a whole.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Children count, and visitors do not.
var population: int:
	get:
		return raw["population"]

var children: int:
	get:
		return raw["children"]

var beds: SumReport:
	get:
		if not beds and raw.get("beds"):
			beds = SumReport.new(raw["beds"])
		return beds

var free_beds: int:
	get:
		return raw["free_beds"]

## The average, from 0 to 100.
var mood: float:
	get:
		return raw["mood"]

## What the average mood is drifting toward.
var mood_target: SumReport:
	get:
		if not mood_target and raw.get("mood_target"):
			mood_target = SumReport.new(raw["mood_target"])
		return mood_target

## How many visitors come in a day.
var arrivals: SumReport:
	get:
		if not arrivals and raw.get("arrivals"):
			arrivals = SumReport.new(raw["arrivals"])
		return arrivals

## Until the next visitor, if any is coming.
var hours_to_visitor: float:
	get:
		return raw.get("hours_to_visitor", 0.0)
var has_hours_to_visitor: bool:
	get:
		return "hours_to_visitor" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

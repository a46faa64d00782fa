# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WeatherDayReport
extends RefCounted
## The weather of one day that is in sight.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var day: int:
	get:
		return raw["day"]

var season: String:
	get:
		return raw.get("season", "")
var has_season: bool:
	get:
		return "season" in raw

var storm: String:
	get:
		return raw.get("storm", "")
var has_storm: bool:
	get:
		return "storm" in raw

## Which day of the long winter it is, from 1, or 0 outside it.
var long_winter: int:
	get:
		return raw["long_winter"]

## What the season, the storm and the long winter each do.
var effects: Array[WeatherEffectReport]:
	get:
		if effects.is_empty():
			for _item: Variant in raw["effects"]:
				effects.append(WeatherEffectReport.new(_item))
		return effects


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ClimateData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var forecast_days: int:
	get:
		return raw["forecast_days"]

## Each stretch of this many days has one storm.
var days_per_storm: int:
	get:
		return raw["days_per_storm"]

## How many days after the founding have no storm.
var calm_days: int:
	get:
		return raw["calm_days"]

var seasons: Dictionary[String, SeasonData]:
	get:
		if seasons.is_empty():
			var _items: Dictionary = raw["seasons"]
			for _key: String in _items:
				seasons[_key] = SeasonData.new(_items[_key])
		return seasons

var storms: Dictionary[String, StormData]:
	get:
		if storms.is_empty():
			var _items: Dictionary = raw["storms"]
			for _key: String in _items:
				storms[_key] = StormData.new(_items[_key])
		return storms

var long_winter: LongWinterData:
	get:
		if not long_winter and raw.get("long_winter"):
			long_winter = LongWinterData.new(raw["long_winter"])
		return long_winter

## It is in force after a win, on each day that no further winter takes.
var clear_sky: ClearSkyData:
	get:
		if not clear_sky and raw.get("clear_sky"):
			clear_sky = ClearSkyData.new(raw["clear_sky"])
		return clear_sky


func _init(fields: Dictionary) -> void:
	raw = fields

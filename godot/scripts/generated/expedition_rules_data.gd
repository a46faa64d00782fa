# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ExpeditionRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var traveller: TravellerRulesData:
	get:
		if not traveller and raw.get("traveller"):
			traveller = TravellerRulesData.new(raw["traveller"])
		return traveller

## What each point of a skill above the first adds to the hero.
var skills: Dictionary[String, EdgeData]:
	get:
		if skills.is_empty():
			var _items: Dictionary = raw["skills"]
			for _key: String in _items:
				skills[_key] = EdgeData.new(_items[_key])
		return skills

var road: RoadRulesData:
	get:
		if not road and raw.get("road"):
			road = RoadRulesData.new(raw["road"])
		return road

var haul: HaulRulesData:
	get:
		if not haul and raw.get("haul"):
			haul = HaulRulesData.new(raw["haul"])
		return haul

var places: Dictionary[String, LocationData]:
	get:
		if places.is_empty():
			var _items: Dictionary = raw["places"]
			for _key: String in _items:
				places[_key] = LocationData.new(_items[_key])
		return places


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DiscoveryData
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

## The points that researching it takes. With none, it can't be researched and can only be found.
var cost: int:
	get:
		return raw.get("cost", 0)
var has_cost: bool:
	get:
		return "cost" in raw

var after: Array[String]:
	get:
		if after.is_empty():
			after.assign(raw["after"])
		return after

## Once this or one of those is known, the other can't be researched.
var excludes: Array[String]:
	get:
		if excludes.is_empty():
			excludes.assign(raw["excludes"])
		return excludes

## What it gives for good.
var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

var gives: Array[String]:
	get:
		if gives.is_empty():
			gives.assign(raw["gives"])
		return gives

var forecast_days: int:
	get:
		return raw["forecast_days"]

## Perks that the player switches on and off.
var decree: PerksData:
	get:
		if not decree and raw.get("decree"):
			decree = PerksData.new(raw["decree"])
		return decree

var suppresses: Dictionary[String, SuppressionData]:
	get:
		if suppresses.is_empty():
			var _items: Dictionary = raw["suppresses"]
			for _key: String in _items:
				suppresses[_key] = SuppressionData.new(_items[_key])
		return suppresses

var converts: ConversionData:
	get:
		if not converts and raw.get("converts"):
			converts = ConversionData.new(raw["converts"])
		return converts

var floors: int:
	get:
		return raw["floors"]

var unattended: int:
	get:
		return raw["unattended"]


func _init(fields: Dictionary) -> void:
	raw = fields

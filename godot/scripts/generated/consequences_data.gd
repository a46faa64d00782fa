# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ConsequencesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var stocks: Dictionary[String, int]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks

var standing: Dictionary[String, int]:
	get:
		if standing.is_empty():
			standing.assign(raw["standing"])
		return standing

## What it adds to the strength with which each faction faces the winter.
var strength: Dictionary[String, int]:
	get:
		if strength.is_empty():
			strength.assign(raw["strength"])
		return strength

## An immediate change to everyone's mood, which then drifts back.
var mood: int:
	get:
		return raw["mood"]

var research: int:
	get:
		return raw["research"]

var items: Dictionary[String, int]:
	get:
		if items.is_empty():
			items.assign(raw["items"])
		return items

## Loads of the great project, delivered for nothing.
var loads: int:
	get:
		return raw["loads"]

var cast: Dictionary[String, FateData]:
	get:
		if cast.is_empty():
			var _items: Dictionary = raw["cast"]
			for _key: String in _items:
				cast[_key] = FateData.new(_items[_key])
		return cast

var incident: ThreatData:
	get:
		if not incident and raw.get("incident"):
			incident = ThreatData.new(raw["incident"])
		return incident

var lasting: LastingData:
	get:
		if not lasting and raw.get("lasting"):
			lasting = LastingData.new(raw["lasting"])
		return lasting


func _init(fields: Dictionary) -> void:
	raw = fields

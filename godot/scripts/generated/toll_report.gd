# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TollReport
extends RefCounted
## What a vault has lost, for the screen of defeat.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The largest population that it has had.
var peak: int:
	get:
		return raw["peak"]

## How many died for lack of each resource.
var deaths: Dictionary[String, int]:
	get:
		if deaths.is_empty():
			deaths.assign(raw["deaths"])
		return deaths

## How many died of each trouble that a field brings, such as cold or heat.
var exposure: Array[ExposureReport]:
	get:
		if exposure.is_empty():
			for _item: Variant in raw["exposure"]:
				exposure.append(ExposureReport.new(_item))
		return exposure

## How many died of illness.
var illness: int:
	get:
		return raw["illness"]

## How many died in incidents.
var fallen: int:
	get:
		return raw["fallen"]

## How many died on expeditions.
var in_ruins: int:
	get:
		return raw["in_ruins"]

## When the rations first fell short, for each need that is still unmet.
var ran_out: Dictionary[String, MomentReport]:
	get:
		if ran_out.is_empty():
			var _items: Dictionary = raw["ran_out"]
			for _key: String in _items:
				ran_out[_key] = MomentReport.new(_items[_key])
		return ran_out

## The player's rule has been ended by the dwellers, who are still alive.
var is_deposed: bool:
	get:
		return raw["is_deposed"]

## The scenario's [code]lose[/code] has come true.
var has_failed: bool:
	get:
		return raw["has_failed"]

## The demand that was open at the end.
var demand: DemandReport:
	get:
		if not demand and raw.get("demand"):
			demand = DemandReport.new(raw["demand"])
		return demand


func _init(fields: Dictionary) -> void:
	raw = fields

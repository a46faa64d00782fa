# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ProjectReport
extends RefCounted
## The great project, and the endings that it can bring.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## How many stages stand.
var built: int:
	get:
		return raw["built"]

## How many loads are in the next stage.
var loads: int:
	get:
		return raw["loads"]

## A load is going up.
var is_loading: bool:
	get:
		return raw["is_loading"]

## Until that load is in place. There is none while nobody hauls it.
var hours_to_load: float:
	get:
		return raw.get("hours_to_load", 0.0)
var has_hours_to_load: bool:
	get:
		return "hours_to_load" in raw

## The hauling that is done in a day.
var hauling: SumReport:
	get:
		if not hauling and raw.get("hauling"):
			hauling = SumReport.new(raw["hauling"])
		return hauling

## There is one once every stage stands, until the switch is thrown.
var finale: FinaleReport:
	get:
		if not finale and raw.get("finale"):
			finale = FinaleReport.new(raw["finale"])
		return finale

## What charging will use in a day. It is known from the start, so that the player can prepare.
var charging_uses: Dictionary[String, int]:
	get:
		if charging_uses.is_empty():
			charging_uses.assign(raw["charging_uses"])
		return charging_uses

## Loads go up without a command.
var is_automatic: bool:
	get:
		return raw["is_automatic"]

## The resource that automatic delivery is waiting for.
var waits_for: String:
	get:
		return raw.get("waits_for", "")
var has_waits_for: bool:
	get:
		return "waits_for" in raw

var stages: Array[StageReport]:
	get:
		if stages.is_empty():
			for _item: Variant in raw["stages"]:
				stages.append(StageReport.new(_item))
		return stages

## The conditions of each ending.
var endings: Dictionary[String, Array]:
	get:
		if endings.is_empty():
			var _items: Dictionary = raw["endings"]
			for _key: String in _items:
				endings[_key] = Array(_items[_key]).map(NeedReport.new)
		return endings

## The ending that a win would bring now.
var likely_ending: String:
	get:
		return raw.get("likely_ending", "")
var has_likely_ending: bool:
	get:
		return "likely_ending" in raw

## The ending that the vault has won.
var ending: String:
	get:
		return raw.get("ending", "")
var has_ending: bool:
	get:
		return "ending" in raw

## The day on which the long winter begins.
var long_winter: int:
	get:
		return raw.get("long_winter", 0)
var has_long_winter: bool:
	get:
		return "long_winter" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

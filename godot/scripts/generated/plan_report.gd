# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name PlanReport
extends RefCounted
## What a command would cost and do. From [code]room[/code] to [code]jobs[/code], the fields are there only for construction that the grid allows, whether or not it is unlocked and affordable.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The code that the command would be refused with, or an empty string.
var refusal: String:
	get:
		return raw["refusal"]

## The price of construction, in the building currency. A refund is below zero.
var price: SumReport:
	get:
		if not price and raw.get("price"):
			price = SumReport.new(raw["price"])
		return price

## What would be wasted for lack of space in the stores.
var spill: Dictionary[String, float]:
	get:
		if spill.is_empty():
			spill.assign(raw["spill"])
		return spill

## The room that would stand there, merged with its neighbours.
var room: RoomReport:
	get:
		if not room and raw.get("room"):
			room = RoomReport.new(raw["room"])
		return room

## That room's efficiency, in percent.
var efficiency: SumReport:
	get:
		if not efficiency and raw.get("efficiency"):
			efficiency = SumReport.new(raw["efficiency"])
		return efficiency

## The same, on the worst day of each field.
var worst_efficiency: int:
	get:
		return raw.get("worst_efficiency", 0)
var has_worst_efficiency: bool:
	get:
		return "worst_efficiency" in raw

## Each field in that room.
var fields: Dictionary[String, RoomFieldReport]:
	get:
		if fields.is_empty():
			var _items: Dictionary = raw.get("fields", {})
			for _key: String in _items:
				fields[_key] = RoomFieldReport.new(_items[_key])
		return fields
var has_fields: bool:
	get:
		return "fields" in raw

## The change in what the vault makes in a day, with full crews.
var rates: Dictionary[String, float]:
	get:
		if rates.is_empty():
			rates.assign(raw.get("rates", {}))
		return rates
var has_rates: bool:
	get:
		return "rates" in raw

## The change in the beds or seats for each activity.
var places: Dictionary[String, int]:
	get:
		if places.is_empty():
			places.assign(raw.get("places", {}))
		return places
var has_places: bool:
	get:
		return "places" in raw

## The change in the number of jobs.
var jobs: int:
	get:
		return raw.get("jobs", 0)
var has_jobs: bool:
	get:
		return "jobs" in raw

## The other rooms whose efficiency would change.
var effects: Array[NeighbourEffectReport]:
	get:
		if effects.is_empty():
			for _item: Variant in raw["effects"]:
				effects.append(NeighbourEffectReport.new(_item))
		return effects


func _init(fields: Dictionary) -> void:
	raw = fields

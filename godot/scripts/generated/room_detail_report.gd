# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoomDetailReport
extends RoomStateReport
## A room's state, with the sums behind its figures. Rates are for a day.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## In percent.
var efficiency: SumReport:
	get:
		if not efficiency and raw.get("efficiency"):
			efficiency = SumReport.new(raw["efficiency"])
		return efficiency

## What it makes, or below zero uses.
var rates: Dictionary[String, SumReport]:
	get:
		if rates.is_empty():
			var _items: Dictionary = raw["rates"]
			for _key: String in _items:
				rates[_key] = SumReport.new(_items[_key])
		return rates

## The space that it adds to the stores.
var stores: Dictionary[String, SumReport]:
	get:
		if stores.is_empty():
			var _items: Dictionary = raw["stores"]
			for _key: String in _items:
				stores[_key] = SumReport.new(_items[_key])
		return stores

## The visitors that it draws.
var signal_: SumReport:
	get:
		if not signal_ and raw.get("signal"):
			signal_ = SumReport.new(raw["signal"])
		return signal_

## The points of research that it makes.
var research: SumReport:
	get:
		if not research and raw.get("research"):
			research = SumReport.new(raw["research"])
		return research

## The work that it does on items.
var crafting: SumReport:
	get:
		if not crafting and raw.get("crafting"):
			crafting = SumReport.new(raw["crafting"])
		return crafting

## The hauling that it does for the great project.
var hauling: SumReport:
	get:
		if not hauling and raw.get("hauling"):
			hauling = SumReport.new(raw["hauling"])
		return hauling

## Each field in it, such as warmth.
var fields: Dictionary[String, RoomFieldReport]:
	get:
		if fields.is_empty():
			var _items: Dictionary = raw["fields"]
			for _key: String in _items:
				fields[_key] = RoomFieldReport.new(_items[_key])
		return fields

## Every one of its cells is insulated.
var is_insulated: bool:
	get:
		return raw["is_insulated"]

## The days of work left in the first of its seams to run out, if it draws on any.
var seam_days: float:
	get:
		return raw.get("seam_days", 0.0)
var has_seam_days: bool:
	get:
		return "seam_days" in raw

## From 0 to 100, if it is a machine.
var wear: float:
	get:
		return raw.get("wear", 0.0)
var has_wear: bool:
	get:
		return "wear" in raw

## The crew's effort in percent, if it is a workplace.
var manning: SumReport:
	get:
		if not manning and raw.get("manning"):
			manning = SumReport.new(raw["manning"])
		return manning

## The sum behind [code]places[/code].
var capacity: SumReport:
	get:
		if not capacity and raw.get("capacity"):
			capacity = SumReport.new(raw["capacity"])
		return capacity

## What it adds to a guest's mood.
var comfort: SumReport:
	get:
		if not comfort and raw.get("comfort"):
			comfort = SumReport.new(raw["comfort"])
		return comfort

## The chance that a rush breaks it down, in percent.
var rush_risk: SumReport:
	get:
		if not rush_risk and raw.get("rush_risk"):
			rush_risk = SumReport.new(raw["rush_risk"])
		return rush_risk

## What a successful rush would make.
var rush_batch: Dictionary[String, float]:
	get:
		if rush_batch.is_empty():
			rush_batch.assign(raw["rush_batch"])
		return rush_batch

## The higher tier that it can be rebuilt as.
var successor: String:
	get:
		return raw.get("successor", "")
var has_successor: bool:
	get:
		return "successor" in raw

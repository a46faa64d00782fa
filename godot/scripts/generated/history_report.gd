# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HistoryReport
extends RefCounted
## A vault's past. Its samples are [code]rules.history.every_hours[/code] apart.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The largest population that the vault has had.
var peak: int:
	get:
		return raw["peak"]

## Samples of the population, the newest last.
var population: Array[int]:
	get:
		if population.is_empty():
			population.assign(raw["population"])
		return population

## Samples of the average mood, the newest last. A vault from the first release lacks the older ones.
var mood: Array[int]:
	get:
		if mood.is_empty():
			mood.assign(raw["mood"])
		return mood

## Samples of each stock, the newest last.
var stocks: Dictionary[String, Array]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks

var deaths: Array[DeathReport]:
	get:
		if deaths.is_empty():
			for _item: Variant in raw["deaths"]:
				deaths.append(DeathReport.new(_item))
		return deaths

## For each need that somebody still lacks, the tick at which the rations first fell short.
var ran_out: Dictionary[String, int]:
	get:
		if ran_out.is_empty():
			ran_out.assign(raw["ran_out"])
		return ran_out

var cheer: CheerReport:
	get:
		if not cheer and raw.get("cheer"):
			cheer = CheerReport.new(raw["cheer"])
		return cheer

## The kinds whose conditions have held. One that needs only a population is not listed.
var unlocked: Array[String]:
	get:
		if unlocked.is_empty():
			unlocked.assign(raw.get("unlocked", []))
		return unlocked
var has_unlocked: bool:
	get:
		return "unlocked" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

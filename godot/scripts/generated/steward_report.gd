# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StewardReport
extends RefCounted
## The result of a game that the [code]steward[/code] bot played. It has either [code]error[/code] or all the other fields.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

## When each sample was taken, in minutes of play.
var minutes: Array[float]:
	get:
		if minutes.is_empty():
			minutes.assign(raw["minutes"])
		return minutes
var has_minutes: bool:
	get:
		return "minutes" in raw

## The samples of the population.
var population: Array[int]:
	get:
		if population.is_empty():
			population.assign(raw["population"])
		return population
var has_population: bool:
	get:
		return "population" in raw

## The samples of each stock.
var stocks: Dictionary[String, Array]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks
var has_stocks: bool:
	get:
		return "stocks" in raw

var deaths: int:
	get:
		return raw["deaths"]
var has_deaths: bool:
	get:
		return "deaths" in raw

## [code]playing[/code] or [code]lost[/code].
var outcome: String:
	get:
		return raw["outcome"]
var has_outcome: bool:
	get:
		return "outcome" in raw

## Why the game could not be played.
var error: String:
	get:
		return raw["error"]
var has_error: bool:
	get:
		return "error" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

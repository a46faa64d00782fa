# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StewardReport
extends RefCounted
## The result of a game that the [code]steward[/code] bot played. It has either [code]error[/code] or all the other fields.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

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

## [code]playing[/code], [code]won[/code] or [code]lost[/code].
var outcome: String:
	get:
		return raw["outcome"]
var has_outcome: bool:
	get:
		return "outcome" in raw

## How many cells of each kind it built.
var built: Dictionary[String, int]:
	get:
		if built.is_empty():
			built.assign(raw["built"])
		return built
var has_built: bool:
	get:
		return "built" in raw

## The kinds that were open to it, and that it never built.
var never_built: Array[String]:
	get:
		if never_built.is_empty():
			never_built.assign(raw["never_built"])
		return never_built
var has_never_built: bool:
	get:
		return "never_built" in raw

## The kinds that never opened.
var never_unlocked: Array[String]:
	get:
		if never_unlocked.is_empty():
			never_unlocked.assign(raw["never_unlocked"])
		return never_unlocked
var has_never_unlocked: bool:
	get:
		return "never_unlocked" in raw

## Why the game could not be played.
var error: String:
	get:
		return raw["error"]
var has_error: bool:
	get:
		return "error" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name EndingReport
extends RefCounted
## The story of a vault that has won, with its figures as they were at the win.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: String:
	get:
		return raw.get("id", "")
var has_id: bool:
	get:
		return "id" in raw

var name: Dictionary:
	get:
		return raw["name"]

var text: Dictionary:
	get:
		return raw["text"]

var date: DateReport:
	get:
		if not date and raw.get("date"):
			date = DateReport.new(raw["date"])
		return date

## What came of the player's answers.
var epilogues: Array[Dictionary]:
	get:
		if epilogues.is_empty():
			epilogues.assign(raw["epilogues"])
		return epilogues

## Those who mattered, and what the vault became under its laws.
var legacy: LegacyReport:
	get:
		if not legacy and raw.get("legacy"):
			legacy = LegacyReport.new(raw["legacy"])
		return legacy

## The names of the founders who lived to see it.
var founders: Array[Dictionary]:
	get:
		if founders.is_empty():
			founders.assign(raw["founders"])
		return founders

var deaths: Array[DeathReport]:
	get:
		if deaths.is_empty():
			for _item: Variant in raw["deaths"]:
				deaths.append(DeathReport.new(_item))
		return deaths

## How often each deed was done.
var deeds: Dictionary[String, int]:
	get:
		if deeds.is_empty():
			deeds.assign(raw["deeds"])
		return deeds

## How many decisions were made.
var decisions: int:
	get:
		return raw["decisions"]

var population: int:
	get:
		return raw["population"]

## How many discoveries were made.
var discoveries: int:
	get:
		return raw["discoveries"]


func _init(fields: Dictionary) -> void:
	raw = fields

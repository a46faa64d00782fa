# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StageData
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

var when: Dictionary[String, Variant]:
	get:
		if when.is_empty():
			when.assign(raw["when"])
		return when

var loads: int:
	get:
		return raw["loads"]

## The least time that one load takes to go up. [code]work[/code] and [code]cost[/code] are for one load too.
var hours: int:
	get:
		return raw["hours"]

## The hauling that it takes, which is done by the crews of rooms that haul.
var work: int:
	get:
		return raw["work"]

var cost: Dictionary[String, int]:
	get:
		if cost.is_empty():
			cost.assign(raw["cost"])
		return cost

## What the stage gives the vault once it is built.
var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

## The player settles each of these before the stage's first load.
var choices: Dictionary[String, ChoiceData]:
	get:
		if choices.is_empty():
			var _items: Dictionary = raw["choices"]
			for _key: String in _items:
				choices[_key] = ChoiceData.new(_items[_key])
		return choices


func _init(fields: Dictionary) -> void:
	raw = fields

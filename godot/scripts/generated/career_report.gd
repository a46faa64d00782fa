# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CareerReport
extends RefCounted
## How far a player has come in the ruins as a game of their own.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The deepest level that has been won.
var won: int:
	get:
		return raw["won"]

## The hero who would enter the next level.
var hero: HeroReport:
	get:
		if not hero and raw.get("hero"):
			hero = HeroReport.new(raw["hero"])
		return hero

## A level has been begun and is not over.
var can_continue: bool:
	get:
		return raw["can_continue"]

var levels: Array[CareerLevelReport]:
	get:
		if levels.is_empty():
			for _item: Variant in raw["levels"]:
				levels.append(CareerLevelReport.new(_item))
		return levels


func _init(fields: Dictionary) -> void:
	raw = fields

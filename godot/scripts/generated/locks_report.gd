# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LocksReport
extends RefCounted
## What New game may offer.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The player has finished no game and earned nothing, so their game draws no world traits.
var is_newcomer: bool:
	get:
		return raw["is_newcomer"]

## The scenarios that are still closed, each with the achievement that opens it.
var scenarios: Dictionary[String, AchievementReport]:
	get:
		if scenarios.is_empty():
			var _items: Dictionary = raw["scenarios"]
			for _key: String in _items:
				scenarios[_key] = AchievementReport.new(_items[_key])
		return scenarios

## The same for the difficulties.
var difficulties: Dictionary[String, AchievementReport]:
	get:
		if difficulties.is_empty():
			var _items: Dictionary = raw["difficulties"]
			for _key: String in _items:
				difficulties[_key] = AchievementReport.new(_items[_key])
		return difficulties


func _init(fields: Dictionary) -> void:
	raw = fields

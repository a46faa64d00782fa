# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AchievementReport
extends RefCounted
## An achievement, whether or not the player has earned it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## In Unix time.
var earned_at: int:
	get:
		return raw.get("earned_at", 0)
var has_earned_at: bool:
	get:
		return "earned_at" in raw

## The names of the scenarios and difficulties that it opens.
var opens: Array[Dictionary]:
	get:
		if opens.is_empty():
			opens.assign(raw["opens"])
		return opens


func _init(fields: Dictionary) -> void:
	raw = fields

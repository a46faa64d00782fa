# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AchievementData
extends RefCounted
## Something to do in a campaign, which the chronicle keeps for good.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

## What the player has to do.
var description: Dictionary:
	get:
		return raw["description"]

var when: Dictionary[String, Variant]:
	get:
		if when.is_empty():
			when.assign(raw["when"])
		return when


func _init(fields: Dictionary) -> void:
	raw = fields

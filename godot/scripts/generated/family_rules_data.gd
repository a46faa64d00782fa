# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FamilyRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var friends: int:
	get:
		return raw["friends"]

var friendship_chance: float:
	get:
		return raw["friendship_chance"]

var leisure_bonus: int:
	get:
		return raw["leisure_bonus"]

var love_chance: float:
	get:
		return raw["love_chance"]

var birth_chance: float:
	get:
		return raw["birth_chance"]

var birth_mood: int:
	get:
		return raw["birth_mood"]

var pregnancy_hours: int:
	get:
		return raw["pregnancy_hours"]

var childhood_hours: int:
	get:
		return raw["childhood_hours"]

var child_ration: int:
	get:
		return raw["child_ration"]


func _init(fields: Dictionary) -> void:
	raw = fields

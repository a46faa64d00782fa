# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RemedyData
extends RefCounted
## Something to spend, which ends an incident in one room at once.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

## The cost at the kind's [code]strength[/code]. It follows the strength that is left in the room.
var cost: Dictionary[String, int]:
	get:
		if cost.is_empty():
			cost.assign(raw["cost"])
		return cost


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RelationReport
extends RefCounted
## Somebody to whom a dweller has a tie.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: int:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

## What this person is to the dweller. Of several ties, it is the closest.
var tie: String:
	get:
		return raw["tie"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FoundEndingReport
extends RefCounted
## An ending, whether or not the player has reached it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: String:
	get:
		return raw["id"]

## The first scenario that has it.
var scenario: String:
	get:
		return raw["scenario"]

var name: Dictionary:
	get:
		return raw["name"]

var hint: Dictionary:
	get:
		return raw["hint"]

var is_found: bool:
	get:
		return raw["is_found"]


func _init(fields: Dictionary) -> void:
	raw = fields

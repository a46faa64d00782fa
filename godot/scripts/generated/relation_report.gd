# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RelationReport
extends RefCounted
## A dweller's partner, friend or parent.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

var id: int:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CheerReport
extends RefCounted
## What the last record at a terminal adds to everyone's mood.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var mood: int:
	get:
		return raw["mood"]

var until: int:
	get:
		return raw["until"]


func _init(fields: Dictionary) -> void:
	raw = fields

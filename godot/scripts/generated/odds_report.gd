# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name OddsReport
extends RefCounted
## How some trial runs of the bot ended.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var won: int:
	get:
		return raw["won"]

var turned_back: int:
	get:
		return raw["turned_back"]

var died: int:
	get:
		return raw["died"]


func _init(fields: Dictionary) -> void:
	raw = fields

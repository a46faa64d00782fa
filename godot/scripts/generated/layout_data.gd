# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LayoutData
extends RefCounted
## A vault's size, and where its lift shaft runs.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var columns: int:
	get:
		return raw["columns"]

var floors: int:
	get:
		return raw["floors"]

var shaft_column: int:
	get:
		return raw["shaft_column"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FieldSpreadData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var wall: int:
	get:
		return raw["wall"]

var floor: int:
	get:
		return raw["floor"]

var shaft: int:
	get:
		return raw["shaft"]


func _init(fields: Dictionary) -> void:
	raw = fields

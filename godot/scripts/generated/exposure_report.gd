# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ExposureReport
extends RefCounted
## The deaths from too little of a field, or from too much of it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var field: String:
	get:
		return raw["field"]

var is_too_high: bool:
	get:
		return raw["is_too_high"]

var deaths: int:
	get:
		return raw["deaths"]


func _init(fields: Dictionary) -> void:
	raw = fields

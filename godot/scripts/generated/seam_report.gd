# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SeamReport
extends RefCounted
## One cell of a deposit that runs out.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var cell: Vector2i:
	get:
		return raw["cell"]

## The days of work that are left in it.
var days_left: float:
	get:
		return raw["days_left"]


func _init(fields: Dictionary) -> void:
	raw = fields

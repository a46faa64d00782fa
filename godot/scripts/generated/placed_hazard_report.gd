# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name PlacedHazardReport
extends RefCounted
## A hazard, and where it is.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var hazard: String:
	get:
		return raw["hazard"]

var at: Vector2i:
	get:
		return raw["at"]


func _init(fields: Dictionary) -> void:
	raw = fields

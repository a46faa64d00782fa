# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LyingReport
extends RefCounted
## A thing that lies on the floor.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var thing: String:
	get:
		return raw["thing"]

var at: Vector2i:
	get:
		return raw["at"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name BundleData
extends RefCounted
## One side of a trade.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var health: int:
	get:
		return raw["health"]

var armour: int:
	get:
		return raw["armour"]

## Knives, things to use, and finds.
var things: Dictionary[String, int]:
	get:
		if things.is_empty():
			things.assign(raw["things"])
		return things


func _init(fields: Dictionary) -> void:
	raw = fields

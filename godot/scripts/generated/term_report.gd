# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TermReport
extends RefCounted
## One term of a sum.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var why: String:
	get:
		return raw["why"]

## The name of what it comes from, such as a room or a trait.
var name: Dictionary:
	get:
		return raw.get("name", {})
var has_name: bool:
	get:
		return "name" in raw

## What it adds to the total.
var value: float:
	get:
		return raw["value"]


func _init(fields: Dictionary) -> void:
	raw = fields

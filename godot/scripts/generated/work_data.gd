# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WorkData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var skill: String:
	get:
		return raw["skill"]

var places: int:
	get:
		return raw["places"]

## What a cell counts for in automatic staffing, beside the resources that it makes.
var worth: int:
	get:
		return raw["worth"]


func _init(fields: Dictionary) -> void:
	raw = fields

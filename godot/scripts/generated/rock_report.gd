# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RockReport
extends RefCounted
## The cells that the view marks.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Those that may still hide something.
var unknown: Array[Vector2i]:
	get:
		if unknown.is_empty():
			unknown.assign(raw["unknown"])
		return unknown

var insulated: Array[Vector2i]:
	get:
		if insulated.is_empty():
			insulated.assign(raw["insulated"])
		return insulated

## The price of digging each cell, floor by floor from the top, and from left to right.
var digging: Array[int]:
	get:
		if digging.is_empty():
			digging.assign(raw["digging"])
		return digging


func _init(fields: Dictionary) -> void:
	raw = fields

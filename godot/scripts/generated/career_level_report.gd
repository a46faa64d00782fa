# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CareerLevelReport
extends RefCounted
## A level, as the career's menu lists it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Counted from 1.
var depth: int:
	get:
		return raw["depth"]

## Its width and height, in tiles.
var size: Array[int]:
	get:
		if size.is_empty():
			size.assign(raw["size"])
		return size

## How many foes of each breed it has.
var foes: Dictionary[String, int]:
	get:
		if foes.is_empty():
			foes.assign(raw["foes"])
		return foes

var is_open: bool:
	get:
		return raw["is_open"]


func _init(fields: Dictionary) -> void:
	raw = fields

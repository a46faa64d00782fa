# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsLevelData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var size: Array[int]:
	get:
		if size.is_empty():
			size.assign(raw["size"])
		return size

var chambers: int:
	get:
		return raw["chambers"]

## Walls knocked through, beyond what the maze needs.
var loops: int:
	get:
		return raw["loops"]

var foes: Dictionary[String, int]:
	get:
		if foes.is_empty():
			foes.assign(raw["foes"])
		return foes

var things: Dictionary[String, int]:
	get:
		if things.is_empty():
			things.assign(raw["things"])
		return things


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoomReport
extends RefCounted
## What a room is, and where.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: int:
	get:
		return raw["id"]

var kind: String:
	get:
		return raw["kind"]

## Its leftmost cell.
var cell: Vector2i:
	get:
		return raw["cell"]

## In cells.
var width: int:
	get:
		return raw["width"]

## Counted from 1.
var level: int:
	get:
		return raw["level"]


func _init(fields: Dictionary) -> void:
	raw = fields

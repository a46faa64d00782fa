# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name NeighbourEffectReport
extends RefCounted
## What construction would do to a room nearby.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var room: RoomReport:
	get:
		if not room and raw.get("room"):
			room = RoomReport.new(raw["room"])
		return room

## In points of efficiency.
var change: int:
	get:
		return raw["change"]


func _init(fields: Dictionary) -> void:
	raw = fields

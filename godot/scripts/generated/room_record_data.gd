# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoomRecordData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## A room that has no id, as in a scenario, is given the next free one.
var id: int:
	get:
		return raw.get("id", 0)
var has_id: bool:
	get:
		return "id" in raw

var kind: String:
	get:
		return raw["kind"]

var cell: Vector2i:
	get:
		return raw["cell"]

var width: int:
	get:
		return raw["width"]

var level: int:
	get:
		return raw["level"]

var down_until: int:
	get:
		return raw.get("down_until", 0)
var has_down_until: bool:
	get:
		return "down_until" in raw

var lacks: String:
	get:
		return raw.get("lacks", "")
var has_lacks: bool:
	get:
		return "lacks" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

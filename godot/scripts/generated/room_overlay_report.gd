# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoomOverlayReport
extends RefCounted
## What the overlays of efficiency, risk and mood show of one room.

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

## In percent.
var efficiency: int:
	get:
		return raw["efficiency"]

## The same, on the worst day of each field.
var worst_efficiency: int:
	get:
		return raw["worst_efficiency"]

## The points that it adds to the incidents' meters in a day, of which 100 bring an incident.
var risk: float:
	get:
		return raw["risk"]

## The average mood of those who work or sleep in it.
var mood: float:
	get:
		return raw.get("mood", 0.0)
var has_mood: bool:
	get:
		return "mood" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

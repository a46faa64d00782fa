# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AffectedRoomReport
extends RefCounted
## A room that an incident is in, or the door.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var cell: Vector2i:
	get:
		return raw["cell"]

## There is none at the door.
var room: RoomReport:
	get:
		if not room and raw.get("room"):
			room = RoomReport.new(raw["room"])
		return room

## What the fighters have yet to beat.
var strength: float:
	get:
		return raw["strength"]

var is_sealed: bool:
	get:
		return raw["is_sealed"]

## Above zero, it is only seen coming.
var hours_to_come: float:
	get:
		return raw["hours_to_come"]

var hours_to_spread: float:
	get:
		return raw["hours_to_spread"]

## The harm that it does to each who works or sleeps here, if it runs its course.
var toll: int:
	get:
		return raw["toll"]

## Until it has run its course here.
var hours_to_end: float:
	get:
		return raw["hours_to_end"]

## Those who have been sent will beat it before then, if they keep on as they are.
var is_being_beaten: bool:
	get:
		return raw["is_being_beaten"]

## The room that it will spread to, if it is strong enough.
var next: Vector2i:
	get:
		return raw.get("next", Vector2i.ZERO)
var has_next: bool:
	get:
		return "next" in raw

var fighters: Array[FighterReport]:
	get:
		if fighters.is_empty():
			for _item: Variant in raw["fighters"]:
				fighters.append(FighterReport.new(_item))
		return fighters


func _init(fields: Dictionary) -> void:
	raw = fields

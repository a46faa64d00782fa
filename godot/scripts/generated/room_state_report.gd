# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoomStateReport
extends RoomReport
## A room, who is in it, and whether it runs.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## How many can work or study here, on both shifts together.
var jobs: int:
	get:
		return raw["jobs"]

## Those who have these jobs.
var crew: Array[int]:
	get:
		if crew.is_empty():
			crew.assign(raw["crew"])
		return crew

## Its beds or seats.
var places: int:
	get:
		return raw["places"]

## How many of the beds or seats are taken.
var guests: int:
	get:
		return raw["guests"]

## It has a crew or needs none, so it runs if it is supplied.
var is_wanted: bool:
	get:
		return raw["is_wanted"]

## An incident has stopped it.
var is_halted: bool:
	get:
		return raw["is_halted"]

## It is due for servicing.
var is_worn: bool:
	get:
		return raw["is_worn"]

## The resource whose lack has stopped it.
var lacks: String:
	get:
		return raw.get("lacks", "")
var has_lacks: bool:
	get:
		return "lacks" in raw

## How much longer a move or a breakdown keeps it out of use.
var down_hours: float:
	get:
		return raw["down_hours"]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TripReport
extends RefCounted
## An expedition that is out.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var dweller: int:
	get:
		return raw["dweller"]

## The location that they went to.
var place: String:
	get:
		return raw["place"]

## The player is playing it, and the vault waits.
var is_steered: bool:
	get:
		return raw["is_steered"]

## Until they are home.
var hours_left: float:
	get:
		return raw["hours_left"]

## How their run in the ruins ended, once it has.
var outcome: String:
	get:
		return raw.get("outcome", "")
var has_outcome: bool:
	get:
		return "outcome" in raw

## How many of each find they would bring home.
var brought: Dictionary[String, int]:
	get:
		if brought.is_empty():
			brought.assign(raw["brought"])
		return brought


func _init(fields: Dictionary) -> void:
	raw = fields

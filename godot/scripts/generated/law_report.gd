# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LawReport
extends RefCounted
## One law of the charter.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var is_in_force: bool:
	get:
		return raw["is_in_force"]

## Until it comes into force or, if it is in force, until its repeal.
var hours_to_change: float:
	get:
		return raw.get("hours_to_change", 0.0)
var has_hours_to_change: bool:
	get:
		return "hours_to_change" in raw

## The dwellers who are for it.
var supporters: Array[int]:
	get:
		if supporters.is_empty():
			supporters.assign(raw["supporters"])
		return supporters

## The dwellers who are against it.
var opponents: Array[int]:
	get:
		if opponents.is_empty():
			opponents.assign(raw["opponents"])
		return opponents


func _init(fields: Dictionary) -> void:
	raw = fields

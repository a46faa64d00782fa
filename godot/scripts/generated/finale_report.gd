# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FinaleReport
extends RefCounted
## The charging of the finished project.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## From 0 to 100, at which the switch can be thrown.
var charge: float:
	get:
		return raw["charge"]

var is_charging: bool:
	get:
		return raw["is_charging"]

## What charging uses in a day.
var uses: Dictionary[String, int]:
	get:
		if uses.is_empty():
			uses.assign(raw["uses"])
		return uses

## The resource that charging is short of.
var lacks: String:
	get:
		return raw.get("lacks", "")
var has_lacks: bool:
	get:
		return "lacks" in raw

## The haulers' work, as a percentage of a full crew's.
var crew: int:
	get:
		return raw["crew"]

## Until it is charged, with that crew. There is none with no crew.
var hours_left: float:
	get:
		return raw.get("hours_left", 0.0)
var has_hours_left: bool:
	get:
		return "hours_left" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

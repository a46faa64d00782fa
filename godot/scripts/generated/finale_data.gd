# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FinaleData
extends RefCounted
## After the last stage, the project is charged, and then the player throws the switch.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## How long charging takes with a full crew.
var hours: int:
	get:
		return raw["hours"]

## The hauling in a day that makes a full crew.
var work: int:
	get:
		return raw["work"]

## What charging uses in a day, ahead of every room.
var uses: Dictionary[String, int]:
	get:
		if uses.is_empty():
			uses.assign(raw["uses"])
		return uses

## The points of charge, out of 100, that it loses in a day while it isn't supplied.
var leak: int:
	get:
		return raw["leak"]


func _init(fields: Dictionary) -> void:
	raw = fields

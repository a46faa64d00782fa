# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GoalReport
extends RefCounted
## How far an objective has come.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var progress: int:
	get:
		return raw["progress"]

## The progress at which it is met.
var count: int:
	get:
		return raw["count"]

## What its reward would add to the stocks now.
var stocks: Dictionary[String, int]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks


func _init(fields: Dictionary) -> void:
	raw = fields

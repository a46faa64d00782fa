# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CharterRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var pass_hours: int:
	get:
		return raw["pass_hours"]

var repeal_hours: int:
	get:
		return raw["repeal_hours"]

## What a law in force adds to the mood of somebody who is for it, and against it.
var favour: int:
	get:
		return raw["favour"]

var oppose: int:
	get:
		return raw["oppose"]

## Discontent rises while the average mood is below this, and falls while it is above.
var grumbling: int:
	get:
		return raw["grumbling"]

## The points of discontent in a day for each point of that difference, in percent.
var pace: int:
	get:
		return raw["pace"]

## With fewer dwellers, discontent only falls.
var least_dwellers: int:
	get:
		return raw["least_dwellers"]

## The player is warned from this much discontent. A demand that is met brings it back here.
var warning: int:
	get:
		return raw["warning"]

var demand_hours: int:
	get:
		return raw["demand_hours"]

## The player's rule ends when this many deadlines have been missed in a row.
var misses: int:
	get:
		return raw["misses"]


func _init(fields: Dictionary) -> void:
	raw = fields

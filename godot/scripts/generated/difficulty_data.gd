# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DifficultyData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

var pressure: int:
	get:
		return raw["pressure"]

var harm: int:
	get:
		return raw["harm"]

var weather: int:
	get:
		return raw["weather"]

var project: int:
	get:
		return raw["project"]

var long_winter: int:
	get:
		return raw.get("long_winter", 0)
var has_long_winter: bool:
	get:
		return "long_winter" in raw

## How hard the Long Winter is, in percent. With none, it is 100.
var winter: int:
	get:
		return raw.get("winter", 0)
var has_winter: bool:
	get:
		return "winter" in raw

## A saved vault that is taken into the acts has no Long Winter.
var spares: bool:
	get:
		return raw["spares"]

## The achievement that opens it. With none, it is open from the start.
var opened_by: String:
	get:
		return raw.get("opened_by", "")
var has_opened_by: bool:
	get:
		return "opened_by" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

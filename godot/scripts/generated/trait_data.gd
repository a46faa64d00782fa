# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TraitData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var effort: int:
	get:
		return raw["effort"]

var mood: int:
	get:
		return raw["mood"]

## What it adds to their mood on the night shift.
var night_mood: int:
	get:
		return raw["night_mood"]

var appetite: int:
	get:
		return raw["appetite"]

var learning: int:
	get:
		return raw["learning"]

var illness: int:
	get:
		return raw["illness"]

var sociability: int:
	get:
		return raw["sociability"]


func _init(fields: Dictionary) -> void:
	raw = fields

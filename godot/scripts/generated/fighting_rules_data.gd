# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FightingRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var pace: int:
	get:
		return raw["pace"]

var fit: int:
	get:
		return raw["fit"]

var retreat: int:
	get:
		return raw["retreat"]

var most_fighters: int:
	get:
		return raw["most_fighters"]

var spreads_from: int:
	get:
		return raw["spreads_from"]

## How many more fighters one rally sends.
var squad: int:
	get:
		return raw["squad"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TravelRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var ticks_per_cell: int:
	get:
		return raw["ticks_per_cell"]

var ticks_per_floor: int:
	get:
		return raw["ticks_per_floor"]

var floors_between_cars: int:
	get:
		return raw["floors_between_cars"]

var longest_outing: int:
	get:
		return raw["longest_outing"]


func _init(fields: Dictionary) -> void:
	raw = fields

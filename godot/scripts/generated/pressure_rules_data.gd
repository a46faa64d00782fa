# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name PressureRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var base: int:
	get:
		return raw["base"]

var wealth_per_point: int:
	get:
		return raw["wealth_per_point"]

var most: int:
	get:
		return raw["most"]

var dweller_worth: int:
	get:
		return raw["dweller_worth"]

var least_dwellers: int:
	get:
		return raw["least_dwellers"]

var quiet_hours: int:
	get:
		return raw["quiet_hours"]

var setback_hours: int:
	get:
		return raw["setback_hours"]

var mourning_hours: int:
	get:
		return raw["mourning_hours"]


func _init(fields: Dictionary) -> void:
	raw = fields

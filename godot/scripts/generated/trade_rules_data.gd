# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TradeRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

var first_day: int:
	get:
		return raw["first_day"]

var every_days: int:
	get:
		return raw["every_days"]

var stay_hours: int:
	get:
		return raw["stay_hours"]

var friendly: int:
	get:
		return raw["friendly"]

var hostile: int:
	get:
		return raw["hostile"]

var discount: int:
	get:
		return raw["discount"]

var goodwill: int:
	get:
		return raw["goodwill"]


func _init(fields: Dictionary) -> void:
	raw = fields

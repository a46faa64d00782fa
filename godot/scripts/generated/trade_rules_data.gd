# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TradeRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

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

## The hours before a faction takes another gift, or hears another request for help.
var envoy_hours: int:
	get:
		return raw["envoy_hours"]

## The standing that is lost with a faction by breaking its pact, and with its rival by signing it.
var breach: int:
	get:
		return raw["breach"]

var jealousy: int:
	get:
		return raw["jealousy"]

## The strength that a faction loses in a day of the Long Winter, and that the worst hit loses.
var winter_toll: Array[int]:
	get:
		if winter_toll.is_empty():
			winter_toll.assign(raw["winter_toll"])
		return winter_toll


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TravellerReport
extends RefCounted
## An adult, as a candidate for an expedition.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var dweller: int:
	get:
		return raw["dweller"]

## Why they can't go now, or an empty string.
var refusal: String:
	get:
		return raw["refusal"]

## Their numbers in the ruins.
var hero: HeroReport:
	get:
		if not hero and raw.get("hero"):
			hero = HeroReport.new(raw["hero"])
		return hero


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HealthRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var recovery: int:
	get:
		return raw["recovery"]

var toughness: Array[int]:
	get:
		if toughness.is_empty():
			toughness.assign(raw["toughness"])
		return toughness

var illness_chance: float:
	get:
		return raw["illness_chance"]

var illness_from: int:
	get:
		return raw["illness_from"]

var illness_hours: Array[int]:
	get:
		if illness_hours.is_empty():
			illness_hours.assign(raw["illness_hours"])
		return illness_hours

var illness_harm: int:
	get:
		return raw["illness_harm"]

var medicine: String:
	get:
		return raw["medicine"]

var dose: float:
	get:
		return raw["dose"]

var cure: int:
	get:
		return raw["cure"]


func _init(fields: Dictionary) -> void:
	raw = fields

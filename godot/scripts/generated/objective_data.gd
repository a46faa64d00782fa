# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ObjectiveData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var of: String:
	get:
		return raw["of"]

var count: int:
	get:
		return raw["count"]

## Progress is counted from where the measure stood when the objective was set, and not from zero.
var more: bool:
	get:
		return raw["more"]

var repeats: bool:
	get:
		return raw["repeats"]

var when: Dictionary[String, Variant]:
	get:
		if when.is_empty():
			when.assign(raw["when"])
		return when

var reward: ConsequencesData:
	get:
		if not reward and raw.get("reward"):
			reward = ConsequencesData.new(raw["reward"])
		return reward

## The reward's stocks are scaled to the population, as a decision's are.
var grows: bool:
	get:
		return raw["grows"]


func _init(fields: Dictionary) -> void:
	raw = fields

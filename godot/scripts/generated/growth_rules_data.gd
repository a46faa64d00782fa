# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GrowthRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var first_skills: Array[int]:
	get:
		if first_skills.is_empty():
			first_skills.assign(raw["first_skills"])
		return first_skills

var talent: Array[int]:
	get:
		if talent.is_empty():
			talent.assign(raw["talent"])
		return talent

var second_trait: int:
	get:
		return raw["second_trait"]

var practice: float:
	get:
		return raw["practice"]

var levels: Array[int]:
	get:
		if levels.is_empty():
			levels.assign(raw["levels"])
		return levels


func _init(fields: Dictionary) -> void:
	raw = fields

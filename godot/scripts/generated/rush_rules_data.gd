# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RushRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var batch_hours: int:
	get:
		return raw["batch_hours"]

var risk: int:
	get:
		return raw["risk"]

var strain: int:
	get:
		return raw["strain"]

var calming: int:
	get:
		return raw["calming"]

var risk_per_skill: int:
	get:
		return raw["risk_per_skill"]

var limits: Array[int]:
	get:
		if limits.is_empty():
			limits.assign(raw["limits"])
		return limits

var down_hours: int:
	get:
		return raw["down_hours"]

var injury: int:
	get:
		return raw["injury"]


func _init(fields: Dictionary) -> void:
	raw = fields

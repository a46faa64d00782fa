# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name NeedData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var ration: float:
	get:
		return raw["ration"]

var onset: int:
	get:
		return raw["onset"]

var relief: int:
	get:
		return raw["relief"]

var tolerance: int:
	get:
		return raw["tolerance"]

var harm: int:
	get:
		return raw["harm"]

var mood: int:
	get:
		return raw["mood"]


func _init(fields: Dictionary) -> void:
	raw = fields

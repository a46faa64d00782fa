# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RoadRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var friendly: int:
	get:
		return raw["friendly"]

var hostile: int:
	get:
		return raw["hostile"]

var trespass: int:
	get:
		return raw["trespass"]


func _init(fields: Dictionary) -> void:
	raw = fields

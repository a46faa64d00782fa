# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DialsReport
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var pressure: int:
	get:
		return raw["pressure"]

var harm: int:
	get:
		return raw["harm"]

var weather: int:
	get:
		return raw["weather"]

var winter: int:
	get:
		return raw["winter"]

var project: int:
	get:
		return raw["project"]


func _init(fields: Dictionary) -> void:
	raw = fields

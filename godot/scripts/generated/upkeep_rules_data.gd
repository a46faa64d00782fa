# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name UpkeepRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var wear: int:
	get:
		return raw["wear"]

var service: int:
	get:
		return raw["service"]

var worn: int:
	get:
		return raw["worn"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ConversionData
extends RefCounted
## What a full store would spill becomes something else.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var from: String:
	get:
		return raw["from"]

var to: String:
	get:
		return raw["to"]

var percent: int:
	get:
		return raw["percent"]


func _init(fields: Dictionary) -> void:
	raw = fields

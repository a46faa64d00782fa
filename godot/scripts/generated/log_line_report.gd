# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LogLineReport
extends RefCounted
## One line of a cartridge's log.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var kind: String:
	get:
		return raw["kind"]

var text: String:
	get:
		return raw["text"]


func _init(fields: Dictionary) -> void:
	raw = fields

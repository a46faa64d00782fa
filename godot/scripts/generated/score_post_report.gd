# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ScorePostReport
extends RefCounted
## A score that a cartridge wants sent to a server.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var url: String:
	get:
		return raw["url"]

## The body of the request.
var form: String:
	get:
		return raw["form"]


func _init(fields: Dictionary) -> void:
	raw = fields

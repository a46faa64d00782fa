# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name PastChoiceReport
extends RefCounted
## One decision of a finished game, and its answer.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var day: int:
	get:
		return raw["day"]

var title: Dictionary:
	get:
		return raw["title"]

var answer: Dictionary:
	get:
		return raw["answer"]


func _init(fields: Dictionary) -> void:
	raw = fields

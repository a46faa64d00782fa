# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SuppressionData
extends RefCounted
## An automatic defence against one kind of incident: its strength, and what it uses, in an hour.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var strength: int:
	get:
		return raw["strength"]

var uses: Dictionary[String, int]:
	get:
		if uses.is_empty():
			uses.assign(raw["uses"])
		return uses


func _init(fields: Dictionary) -> void:
	raw = fields

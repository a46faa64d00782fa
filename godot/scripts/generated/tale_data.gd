# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TaleData
extends RefCounted
## A decision that follows the traveller's return. The traveller is the first person of its cast.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var event: String:
	get:
		return raw["event"]

## The find that triggers it. With none, a win does.
var find: String:
	get:
		return raw.get("find", "")
var has_find: bool:
	get:
		return "find" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

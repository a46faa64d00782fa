# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TaleData
extends RefCounted
## An event that follows the return, with the traveller as the first of its cast.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

var event: String:
	get:
		return raw["event"]

## With none, it follows a win.
var find: String:
	get:
		return raw.get("find", "")
var has_find: bool:
	get:
		return "find" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

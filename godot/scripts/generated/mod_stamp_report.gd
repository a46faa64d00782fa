# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ModStampReport
extends RefCounted
## What a save records of a mod.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The name of its folder, or of its zip without the extension.
var id: String:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

var version: String:
	get:
		return raw["version"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ResourceData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var color: String:
	get:
		return raw["color"]

## What a vault holds with no room's help.
var limit: int:
	get:
		return raw["limit"]

## What one unit counts for when the vault is staffed automatically. With none, it follows from what can be made of it.
var worth: int:
	get:
		return raw["worth"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StopReport
extends RefCounted
## Why a cartridge has stopped.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## It is empty if the cartridge ended of its own accord.
var error: String:
	get:
		return raw["error"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DemandData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var text: Dictionary:
	get:
		return raw["text"]

var when: Dictionary[String, Variant]:
	get:
		if when.is_empty():
			when.assign(raw["when"])
		return when

var met: Dictionary[String, Variant]:
	get:
		if met.is_empty():
			met.assign(raw["met"])
		return met


func _init(fields: Dictionary) -> void:
	raw = fields

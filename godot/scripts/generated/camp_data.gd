# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CampData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var traits: Array[String]:
	get:
		if traits.is_empty():
			traits.assign(raw["traits"])
		return traits

var pasts: Array[String]:
	get:
		if pasts.is_empty():
			pasts.assign(raw["pasts"])
		return pasts


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AidData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## What the faction sends when it is asked for help.
var goods: Dictionary[String, int]:
	get:
		if goods.is_empty():
			goods.assign(raw["goods"])
		return goods

## The standing that asking takes. The vault must have at least that much.
var standing: int:
	get:
		return raw["standing"]


func _init(fields: Dictionary) -> void:
	raw = fields

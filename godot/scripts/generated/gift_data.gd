# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GiftData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## What the vault sends.
var goods: Dictionary[String, int]:
	get:
		if goods.is_empty():
			goods.assign(raw["goods"])
		return goods

## What that adds to the vault's standing, and to the faction's strength.
var standing: int:
	get:
		return raw["standing"]

var strength: int:
	get:
		return raw["strength"]


func _init(fields: Dictionary) -> void:
	raw = fields

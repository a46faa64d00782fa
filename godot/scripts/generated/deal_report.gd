# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DealReport
extends RefCounted
## The terms of a deal.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## What the vault pays.
var give: Dictionary[String, int]:
	get:
		if give.is_empty():
			give.assign(raw["give"])
		return give

## What the vault receives.
var get_: Dictionary[String, int]:
	get:
		if get_.is_empty():
			get_.assign(raw["get"])
		return get_


func _init(fields: Dictionary) -> void:
	raw = fields

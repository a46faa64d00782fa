# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SetAsideReport
extends RefCounted
## One id that a save names and the data lacks.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## What it is an id of, such as [code]room kind[/code] or [code]trait[/code].
var what: String:
	get:
		return raw["what"]

var id: String:
	get:
		return raw["id"]

## How much of it the vault had: rooms, cells, units, items, or people who had it. It is 0 for what is not counted, and for what only the vault's past named.
var count: int:
	get:
		return raw["count"]


func _init(fields: Dictionary) -> void:
	raw = fields

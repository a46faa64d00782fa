# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ConflictReport
extends RefCounted
## Two mods change the same thing, and the later has its way.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## A mod's id.
var earlier: String:
	get:
		return raw["earlier"]

var later: String:
	get:
		return raw["later"]

## Its path in the mods, such as [code]data/rooms.json[/code].
var file: String:
	get:
		return raw["file"]

## The keys that lead to it in a data file, such as [code]farm.cost[/code].
var field: String:
	get:
		return raw["field"]


func _init(fields: Dictionary) -> void:
	raw = fields

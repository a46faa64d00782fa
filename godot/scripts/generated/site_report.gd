# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SiteReport
extends RefCounted
## A cell that is worth building. The vault may have to save up for it first.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var kind: String:
	get:
		return raw["kind"]

var cell: Vector2i:
	get:
		return raw["cell"]

## The command that builds it, or that changes the room there.
var command: Dictionary:
	get:
		return raw["command"]

## The resource whose shortage it would ease, if that is what it is for.
var resource: String:
	get:
		return raw.get("resource", "")
var has_resource: bool:
	get:
		return "resource" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

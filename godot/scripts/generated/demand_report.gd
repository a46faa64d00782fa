# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DemandReport
extends RefCounted
## What the dwellers demand.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: String:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

var text: Dictionary:
	get:
		return raw["text"]

## What would meet it.
var needs: Array[NeedReport]:
	get:
		if needs.is_empty():
			for _item: Variant in raw["needs"]:
				needs.append(NeedReport.new(_item))
		return needs

var hours_left: float:
	get:
		return raw["hours_left"]

## Missing this deadline ends the player's rule.
var is_last: bool:
	get:
		return raw["is_last"]


func _init(fields: Dictionary) -> void:
	raw = fields

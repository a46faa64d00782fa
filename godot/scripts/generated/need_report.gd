# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name NeedReport
extends RefCounted
## A condition on one measure of the vault, such as [code]population[/code] or [code]stock.food[/code].

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var measure: String:
	get:
		return raw["measure"]

var least: int:
	get:
		return raw["least"]

var most: int:
	get:
		return raw.get("most", 0)
var has_most: bool:
	get:
		return "most" in raw

## Where the measure stands now.
var value: int:
	get:
		return raw["value"]

var is_met: bool:
	get:
		return raw["is_met"]


func _init(fields: Dictionary) -> void:
	raw = fields

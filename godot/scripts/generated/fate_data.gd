# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FateData
extends RefCounted
## What happens to one person of a decision's cast.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## A change to their health. It never kills them.
var health: int:
	get:
		return raw["health"]

var skills: Dictionary[String, int]:
	get:
		if skills.is_empty():
			skills.assign(raw["skills"])
		return skills

var trait_: String:
	get:
		return raw.get("trait", "")
var has_trait: bool:
	get:
		return "trait" in raw

var ill: bool:
	get:
		return raw["ill"]

var joins: bool:
	get:
		return raw["joins"]

var leaves: bool:
	get:
		return raw["leaves"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AlertReport
extends RefCounted
## Something that needs the player's attention.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var trouble: String:
	get:
		return raw["trouble"]

## It needs the player now. Urgent alerts come first.
var is_urgent: bool:
	get:
		return raw["is_urgent"]

## The resource that it is about.
var resource: String:
	get:
		return raw.get("resource", "")
var has_resource: bool:
	get:
		return "resource" in raw

## The field that it is about.
var field: String:
	get:
		return raw.get("field", "")
var has_field: bool:
	get:
		return "field" in raw

## The faction that it is about.
var faction: String:
	get:
		return raw.get("faction", "")
var has_faction: bool:
	get:
		return "faction" in raw

## The hours left: of a stock, a decision, a demand, a faction or a trader's stay, or before a storm, a raid or a field's worst day.
var hours: int:
	get:
		return raw["hours"]

## The rooms at fault, by their leftmost cells.
var cells: Array[Vector2i]:
	get:
		if cells.is_empty():
			cells.assign(raw["cells"])
		return cells

## The people concerned.
var dwellers: Array[int]:
	get:
		if dwellers.is_empty():
			dwellers.assign(raw["dwellers"])
		return dwellers


func _init(fields: Dictionary) -> void:
	raw = fields

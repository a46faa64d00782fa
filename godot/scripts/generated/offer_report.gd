# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name OfferReport
extends RefCounted
## A kind of room, as the toolbar offers it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The price of its next cell, before digging.
var price: SumReport:
	get:
		if not price and raw.get("price"):
			price = SumReport.new(raw["price"])
		return price

var is_unlocked: bool:
	get:
		return raw["is_unlocked"]

## What unlocks it, while it is locked. These change with the topic [code]figures[/code].
var needs: Array[NeedReport]:
	get:
		if needs.is_empty():
			for _item: Variant in raw["needs"]:
				needs.append(NeedReport.new(_item))
		return needs

## How many cells of this kind stand.
var cells: int:
	get:
		return raw["cells"]


func _init(fields: Dictionary) -> void:
	raw = fields

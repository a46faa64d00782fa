# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DesignReport
extends RefCounted
## One design that a stage offers.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var is_chosen: bool:
	get:
		return raw["is_chosen"]

## It is paid once, on choosing.
var price: Dictionary[String, int]:
	get:
		if price.is_empty():
			price.assign(raw["price"])
		return price

## What it adds to each load.
var cost: Dictionary[String, int]:
	get:
		if cost.is_empty():
			cost.assign(raw["cost"])
		return cost

var needs: Array[NeedReport]:
	get:
		if needs.is_empty():
			for _item: Variant in raw["needs"]:
				needs.append(NeedReport.new(_item))
		return needs


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StageReport
extends RefCounted
## One stage of the great project.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The price of one load.
var price: Dictionary[String, int]:
	get:
		if price.is_empty():
			price.assign(raw["price"])
		return price

var needs: Array[NeedReport]:
	get:
		if needs.is_empty():
			for _item: Variant in raw["needs"]:
				needs.append(NeedReport.new(_item))
		return needs

## Those of all its choices.
var designs: Dictionary[String, DesignReport]:
	get:
		if designs.is_empty():
			var _items: Dictionary = raw["designs"]
			for _key: String in _items:
				designs[_key] = DesignReport.new(_items[_key])
		return designs


func _init(fields: Dictionary) -> void:
	raw = fields

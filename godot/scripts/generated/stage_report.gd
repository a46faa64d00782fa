# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StageReport
extends RefCounted
## One stage of the great project.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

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


func _init(fields: Dictionary) -> void:
	raw = fields

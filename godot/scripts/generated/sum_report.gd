# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SumReport
extends RefCounted
## A number with the terms that add up to it. Terms of the same origin are joined.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var total: float:
	get:
		return raw["total"]

var terms: Array[TermReport]:
	get:
		if terms.is_empty():
			for _item: Variant in raw["terms"]:
				terms.append(TermReport.new(_item))
		return terms


func _init(fields: Dictionary) -> void:
	raw = fields

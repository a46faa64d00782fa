# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TermsReport
extends RefCounted
## A scenario's own terms. A list is empty if the scenario has no such conditions.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The vault wins once all of these are met.
var win: Array[NeedReport]:
	get:
		if win.is_empty():
			for _item: Variant in raw["win"]:
				win.append(NeedReport.new(_item))
		return win

## It is lost once all of these are.
var lose: Array[NeedReport]:
	get:
		if lose.is_empty():
			for _item: Variant in raw["lose"]:
				lose.append(NeedReport.new(_item))
		return lose


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LegacyReport
extends RefCounted
## What the ending says of the vault's people and of its rule, in the words that it had at the win.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Those who mattered.
var tributes: Array[TributeReport]:
	get:
		if tributes.is_empty():
			for _item: Variant in raw["tributes"]:
				tributes.append(TributeReport.new(_item))
		return tributes

## What the vault became, in a few words and in full.
var title: Dictionary:
	get:
		return raw.get("title", {})
var has_title: bool:
	get:
		return "title" in raw

var verdict: Dictionary:
	get:
		return raw.get("verdict", {})
var has_verdict: bool:
	get:
		return "verdict" in raw

## What came of each law that was in force.
var laws: Array[Dictionary]:
	get:
		if laws.is_empty():
			laws.assign(raw["laws"])
		return laws


func _init(fields: Dictionary) -> void:
	raw = fields

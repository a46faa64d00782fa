# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsStoryData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var text: Dictionary:
	get:
		return raw["text"]

## The hero takes one of them, or walks away and can come back.
var choices: Array[RuinsChoiceData]:
	get:
		if choices.is_empty():
			for _item: Variant in raw["choices"]:
				choices.append(RuinsChoiceData.new(_item))
		return choices


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name MistakeReport
extends RefCounted
## A mistake in the data or in a mod.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## All of the below, in one line.
var text: String:
	get:
		return raw["text"]

## A data file's name, or the path of a mod's file, which begins with the mod's id.
var file: String:
	get:
		return raw["file"]

## Counted from 1, or 0 if it is not known.
var line: int:
	get:
		return raw["line"]

## The keys that lead to the mistake, from the entry's id inward.
var field: Array[String]:
	get:
		if field.is_empty():
			field.assign(raw["field"])
		return field

var message: String:
	get:
		return raw["message"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name MessageReport
extends RefCounted
## One line of the interface in a [code].po[/code] file.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var language: String:
	get:
		return raw["language"]

var context: String:
	get:
		return raw["context"]

## The English text.
var id: String:
	get:
		return raw["id"]

## The translation, or one for each of the language's plural forms.
var forms: Array[String]:
	get:
		if forms.is_empty():
			forms.assign(raw["forms"])
		return forms


func _init(fields: Dictionary) -> void:
	raw = fields

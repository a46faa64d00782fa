# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name NewCartridgeReport
extends RefCounted
## The result of writing an example cartridge. It has one of its two fields.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The new folder.
var path: String:
	get:
		return raw.get("path", "")
var has_path: bool:
	get:
		return "path" in raw

## Why it could not be written.
var mistake: String:
	get:
		return raw.get("mistake", "")
var has_mistake: bool:
	get:
		return "mistake" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

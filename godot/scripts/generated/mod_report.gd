# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ModReport
extends RefCounted
## A mod that is installed.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The name of its folder, or of its zip without the extension.
var id: String:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

var version: String:
	get:
		return raw["version"]

var description: Dictionary:
	get:
		return raw["description"]

## The ids of the mods that it must come after.
var after: Array[String]:
	get:
		if after.is_empty():
			after.assign(raw["after"])
		return after

## The player wants it. It is in the game if it has no mistakes too.
var is_on: bool:
	get:
		return raw["is_on"]

var is_loaded: bool:
	get:
		return raw["is_loaded"]

## Why it is left out.
var mistakes: Array[MistakeReport]:
	get:
		if mistakes.is_empty():
			for _item: Variant in raw["mistakes"]:
				mistakes.append(MistakeReport.new(_item))
		return mistakes

## What it works in spite of.
var warnings: Array[MistakeReport]:
	get:
		if warnings.is_empty():
			for _item: Variant in raw["warnings"]:
				warnings.append(MistakeReport.new(_item))
		return warnings


func _init(fields: Dictionary) -> void:
	raw = fields

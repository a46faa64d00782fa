# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name PactData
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

## What the vault pays each day, in advance.
var dues: Dictionary[String, int]:
	get:
		if dues.is_empty():
			dues.assign(raw["dues"])
		return dues

## What the faction does in return.
var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DesignData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

var when: Dictionary[String, Variant]:
	get:
		if when.is_empty():
			when.assign(raw["when"])
		return when

## It is paid once, on choosing.
var price: Dictionary[String, int]:
	get:
		if price.is_empty():
			price.assign(raw["price"])
		return price

## It is added to the cost of each of the stage's loads.
var cost: Dictionary[String, int]:
	get:
		if cost.is_empty():
			cost.assign(raw["cost"])
		return cost

## What it gives the vault once the stage is built.
var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks


func _init(fields: Dictionary) -> void:
	raw = fields

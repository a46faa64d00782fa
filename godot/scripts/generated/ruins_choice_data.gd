# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsChoiceData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var label: Dictionary:
	get:
		return raw["label"]

## What the log says once it has been made.
var result: Dictionary:
	get:
		return raw["result"]

var pays: BundleData:
	get:
		if not pays and raw.get("pays"):
			pays = BundleData.new(raw["pays"])
		return pays

var gets: BundleData:
	get:
		if not gets and raw.get("gets"):
			gets = BundleData.new(raw["gets"])
		return gets

## The whole level becomes known.
var reveals: bool:
	get:
		return raw["reveals"]

## The foes within this many steps come after the hero.
var alarm: int:
	get:
		return raw["alarm"]

## Every foe of these breeds is switched off.
var stops: Array[String]:
	get:
		if stops.is_empty():
			stops.assign(raw["stops"])
		return stops


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ActTestData
extends RefCounted
## What an act ends with.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var when: Dictionary[String, Variant]:
	get:
		if when.is_empty():
			when.assign(raw["when"])
		return when

var storm: String:
	get:
		return raw["storm"]

## How long the storm blows. With none, it blows until the vault wins.
var days: int:
	get:
		return raw.get("days", 0)
var has_days: bool:
	get:
		return "days" in raw

## Their hours are counted from the test's start.
var incidents: Array[ThreatData]:
	get:
		if incidents.is_empty():
			for _item: Variant in raw["incidents"]:
				incidents.append(ThreatData.new(_item))
		return incidents


func _init(fields: Dictionary) -> void:
	raw = fields

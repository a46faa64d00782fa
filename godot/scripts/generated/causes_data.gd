# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CausesData
extends RefCounted
## What each cause adds to the risk when that cause is at its worst, in percent.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var strain: int:
	get:
		return raw["strain"]

var wear: int:
	get:
		return raw["wear"]

var neighbours: int:
	get:
		return raw["neighbours"]

var sites: Dictionary[String, int]:
	get:
		if sites.is_empty():
			sites.assign(raw["sites"])
		return sites

var unstored: Dictionary[String, int]:
	get:
		if unstored.is_empty():
			unstored.assign(raw["unstored"])
		return unstored

var crowding: int:
	get:
		return raw["crowding"]

var enmity: int:
	get:
		return raw["enmity"]

var fields: Dictionary[String, FieldCauseData]:
	get:
		if fields.is_empty():
			var _items: Dictionary = raw["fields"]
			for _key: String in _items:
				fields[_key] = FieldCauseData.new(_items[_key])
		return fields


func _init(fields: Dictionary) -> void:
	raw = fields

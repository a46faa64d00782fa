# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FieldCauseData
extends RefCounted
## What a field adds to a room's risk.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The values that add nothing.
var band: Array[int]:
	get:
		if band.is_empty():
			band.assign(raw["band"])
		return band

## The percentage that each unit outside the band adds.
var per_unit: int:
	get:
		return raw["per_unit"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HaulRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var medicine: Dictionary[String, int]:
	get:
		if medicine.is_empty():
			medicine.assign(raw["medicine"])
		return medicine

var research: int:
	get:
		return raw["research"]

var kept: int:
	get:
		return raw["kept"]


func _init(fields: Dictionary) -> void:
	raw = fields

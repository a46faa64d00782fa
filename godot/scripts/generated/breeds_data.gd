# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name BreedsData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var coward: StrengthData:
	get:
		if not coward and raw.get("coward"):
			coward = StrengthData.new(raw["coward"])
		return coward

var brave: StrengthData:
	get:
		if not brave and raw.get("brave"):
			brave = StrengthData.new(raw["brave"])
		return brave

var passive: StrengthData:
	get:
		if not passive and raw.get("passive"):
			passive = StrengthData.new(raw["passive"])
		return passive


func _init(fields: Dictionary) -> void:
	raw = fields

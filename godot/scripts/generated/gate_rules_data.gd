# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GateRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var deterrence: int:
	get:
		return raw["deterrence"]

var battering: int:
	get:
		return raw["battering"]

var levels: Array[GateLevelData]:
	get:
		if levels.is_empty():
			for _item: Variant in raw["levels"]:
				levels.append(GateLevelData.new(_item))
		return levels


func _init(fields: Dictionary) -> void:
	raw = fields

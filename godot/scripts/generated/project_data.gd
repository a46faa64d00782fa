# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ProjectData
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

var stages: Array[StageData]:
	get:
		if stages.is_empty():
			for _item: Variant in raw["stages"]:
				stages.append(StageData.new(_item))
		return stages

var finale: FinaleData:
	get:
		if not finale and raw.get("finale"):
			finale = FinaleData.new(raw["finale"])
		return finale


func _init(fields: Dictionary) -> void:
	raw = fields

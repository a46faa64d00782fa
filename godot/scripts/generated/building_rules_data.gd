# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name BuildingRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var currency: String:
	get:
		return raw["currency"]

var growth: int:
	get:
		return raw["growth"]

var dig: int:
	get:
		return raw["dig"]

var dig_per_floor: int:
	get:
		return raw["dig_per_floor"]

var refund: int:
	get:
		return raw["refund"]

var move_cost: int:
	get:
		return raw["move_cost"]

var move_hours: int:
	get:
		return raw["move_hours"]

var undo_wear: int:
	get:
		return raw["undo_wear"]

var least_efficiency: int:
	get:
		return raw["least_efficiency"]

var levels: Array[LevelData]:
	get:
		if levels.is_empty():
			for _item: Variant in raw["levels"]:
				levels.append(LevelData.new(_item))
		return levels

## The price of insulating one cell.
var insulation: int:
	get:
		return raw["insulation"]

## The price of surveying one floor.
var survey: int:
	get:
		return raw["survey"]


func _init(fields: Dictionary) -> void:
	raw = fields

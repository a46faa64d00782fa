# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name IncidentRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var pressure: PressureRulesData:
	get:
		if not pressure and raw.get("pressure"):
			pressure = PressureRulesData.new(raw["pressure"])
		return pressure

var fighting: FightingRulesData:
	get:
		if not fighting and raw.get("fighting"):
			fighting = FightingRulesData.new(raw["fighting"])
		return fighting

var upkeep: UpkeepRulesData:
	get:
		if not upkeep and raw.get("upkeep"):
			upkeep = UpkeepRulesData.new(raw["upkeep"])
		return upkeep

var door: GateRulesData:
	get:
		if not door and raw.get("door"):
			door = GateRulesData.new(raw["door"])
		return door

var kinds: Dictionary[String, IncidentKindData]:
	get:
		if kinds.is_empty():
			var _items: Dictionary = raw["kinds"]
			for _key: String in _items:
				kinds[_key] = IncidentKindData.new(_items[_key])
		return kinds


func _init(fields: Dictionary) -> void:
	raw = fields

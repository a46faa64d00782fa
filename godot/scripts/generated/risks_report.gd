# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RisksReport
extends RefCounted
## How near each kind of incident is, and the vault's defences.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## How much sooner and harder incidents come, in percent.
var pressure: SumReport:
	get:
		if not pressure and raw.get("pressure"):
			pressure = SumReport.new(raw["pressure"])
		return pressure

## How much longer the meters stand still after an incident or a death.
var quiet_hours: float:
	get:
		return raw["quiet_hours"]

var kinds: Dictionary[String, RiskReport]:
	get:
		if kinds.is_empty():
			var _items: Dictionary = raw["kinds"]
			for _key: String in _items:
				kinds[_key] = RiskReport.new(_items[_key])
		return kinds

## The incidents that decisions have scheduled.
var threats: Array[ThreatReport]:
	get:
		if threats.is_empty():
			for _item: Variant in raw["threats"]:
				threats.append(ThreatReport.new(_item))
		return threats

## Counted from 1.
var door_level: int:
	get:
		return raw["door_level"]

## The door's strength.
var door: SumReport:
	get:
		if not door and raw.get("door"):
			door = SumReport.new(raw["door"])
		return door

## Worn machines are serviced without a command.
var is_service_automatic: bool:
	get:
		return raw["is_service_automatic"]

## How many dwellers guard the door.
var guards: int:
	get:
		return raw["guards"]


func _init(fields: Dictionary) -> void:
	raw = fields

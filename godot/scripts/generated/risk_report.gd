# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RiskReport
extends RefCounted
## How near one kind of incident is.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The incident breaks out when this reaches 100.
var meter: float:
	get:
		return raw["meter"]

## What the meter gains in a day.
var rate: SumReport:
	get:
		if not rate and raw.get("rate"):
			rate = SumReport.new(raw["rate"])
		return rate

## The vault is old and large enough for the meter to run.
var is_brewing: bool:
	get:
		return raw["is_brewing"]

## The rooms where it is likeliest to start, the riskiest first.
var hotbeds: Array[Vector2i]:
	get:
		if hotbeds.is_empty():
			hotbeds.assign(raw["hotbeds"])
		return hotbeds


func _init(fields: Dictionary) -> void:
	raw = fields

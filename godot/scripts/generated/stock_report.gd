# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StockReport
extends RefCounted
## One resource in the stores.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## How much there is.
var stock: float:
	get:
		return raw["stock"]

## How much the stores can hold.
var limit: SumReport:
	get:
		if not limit and raw.get("limit"):
			limit = SumReport.new(raw["limit"])
		return limit

## The net change in a day.
var rate: SumReport:
	get:
		if not rate and raw.get("rate"):
			rate = SumReport.new(raw["rate"])
		return rate

## Until it runs out, if it is falling.
var hours_left: int:
	get:
		return raw.get("hours_left", 0)
var has_hours_left: bool:
	get:
		return "hours_left" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

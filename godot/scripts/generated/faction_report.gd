# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FactionReport
extends RefCounted
## The vault's dealings with one faction.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

## From -100 to 100.
var standing: int:
	get:
		return raw["standing"]

var stance: String:
	get:
		return raw["stance"]

## Until its trader leaves, if the trader is here.
var hours_to_leave: float:
	get:
		return raw.get("hours_to_leave", 0.0)
var has_hours_to_leave: bool:
	get:
		return "hours_to_leave" in raw

## Until its trader's next visit.
var hours_to_come: float:
	get:
		return raw.get("hours_to_come", 0.0)
var has_hours_to_come: bool:
	get:
		return "hours_to_come" in raw

## Its deals, at today's prices.
var deals: Array[DealReport]:
	get:
		if deals.is_empty():
			for _item: Variant in raw["deals"]:
				deals.append(DealReport.new(_item))
		return deals


func _init(fields: Dictionary) -> void:
	raw = fields

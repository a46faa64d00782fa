# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FactionReport
extends RefCounted
## The vault's dealings with one faction.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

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

## From 0, at which the winter has ended it, to 100.
var strength: float:
	get:
		return raw["strength"]

## The strength that it is losing in a day.
var winter_toll: float:
	get:
		return raw["winter_toll"]

## Until it takes another gift, or hears another request for help.
var hours_to_envoy: float:
	get:
		return raw["hours_to_envoy"]

## What a gift takes, what its help brings, and what its pact takes each day. It may lack any of them.
var gift: Dictionary[String, int]:
	get:
		if gift.is_empty():
			gift.assign(raw.get("gift", {}))
		return gift
var has_gift: bool:
	get:
		return "gift" in raw

var aid: Dictionary[String, int]:
	get:
		if aid.is_empty():
			aid.assign(raw.get("aid", {}))
		return aid
var has_aid: bool:
	get:
		return "aid" in raw

var dues: Dictionary[String, int]:
	get:
		if dues.is_empty():
			dues.assign(raw.get("dues", {}))
		return dues
var has_dues: bool:
	get:
		return "dues" in raw

var is_pact_signed: bool:
	get:
		return raw["is_pact_signed"]


func _init(fields: Dictionary) -> void:
	raw = fields

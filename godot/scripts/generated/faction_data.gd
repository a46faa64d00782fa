# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FactionData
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

var color: String:
	get:
		return raw["color"]

## The vault's standing with it at the founding.
var standing: int:
	get:
		return raw["standing"]

var deals: Array[DealData]:
	get:
		if deals.is_empty():
			for _item: Variant in raw["deals"]:
				deals.append(DealData.new(_item))
		return deals

## What it gives the vault while it is friendly.
var help: PerksData:
	get:
		if not help and raw.get("help"):
			help = PerksData.new(raw["help"])
		return help

var gift: GiftData:
	get:
		if not gift and raw.get("gift"):
			gift = GiftData.new(raw["gift"])
		return gift

var aid: AidData:
	get:
		if not aid and raw.get("aid"):
			aid = AidData.new(raw["aid"])
		return aid

var pact: PactData:
	get:
		if not pact and raw.get("pact"):
			pact = PactData.new(raw["pact"])
		return pact

## The faction that resents a pact with this one.
var rival: String:
	get:
		return raw.get("rival", "")
var has_rival: bool:
	get:
		return "rival" in raw

## What is told when the winter has ended it. Without this, it never falls.
var fall: Dictionary:
	get:
		return raw.get("fall", {})
var has_fall: bool:
	get:
		return "fall" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

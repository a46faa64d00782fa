# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CharterReport
extends RefCounted
## The laws, and how the vault takes its rule.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## What must hold before a law on each matter can be passed.
var matters: Dictionary[String, Array]:
	get:
		if matters.is_empty():
			var _items: Dictionary = raw["matters"]
			for _key: String in _items:
				matters[_key] = Array(_items[_key]).map(NeedReport.new)
		return matters

var laws: Dictionary[String, LawReport]:
	get:
		if laws.is_empty():
			var _items: Dictionary = raw["laws"]
			for _key: String in _items:
				laws[_key] = LawReport.new(_items[_key])
		return laws

## From 0 to 100, at which a demand is made.
var discontent: float:
	get:
		return raw["discontent"]

## What discontent gains in a day, or below zero loses.
var trend: float:
	get:
		return raw["trend"]

var demand: DemandReport:
	get:
		if not demand and raw.get("demand"):
			demand = DemandReport.new(raw["demand"])
		return demand


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CharterData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var rules: CharterRulesData:
	get:
		if not rules and raw.get("rules"):
			rules = CharterRulesData.new(raw["rules"])
		return rules

## What the laws are about. Only one law of a matter can be in force.
var matters: Dictionary[String, MatterData]:
	get:
		if matters.is_empty():
			var _items: Dictionary = raw["matters"]
			for _key: String in _items:
				matters[_key] = MatterData.new(_items[_key])
		return matters

var laws: Dictionary[String, LawData]:
	get:
		if laws.is_empty():
			var _items: Dictionary = raw["laws"]
			for _key: String in _items:
				laws[_key] = LawData.new(_items[_key])
		return laws

## The first whose [code]when[/code] holds, and whose [code]met[/code] doesn't, is the one that is made.
var demands: Dictionary[String, DemandData]:
	get:
		if demands.is_empty():
			var _items: Dictionary = raw["demands"]
			for _key: String in _items:
				demands[_key] = DemandData.new(_items[_key])
		return demands

## What the ending says of the vault's rule: the first whose [code]when[/code] holds.
var verdicts: Dictionary[String, RuleVerdictData]:
	get:
		if verdicts.is_empty():
			var _items: Dictionary = raw["verdicts"]
			for _key: String in _items:
				verdicts[_key] = RuleVerdictData.new(_items[_key])
		return verdicts


func _init(fields: Dictionary) -> void:
	raw = fields

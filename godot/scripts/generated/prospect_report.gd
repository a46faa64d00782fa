# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ProspectReport
extends RefCounted
## What a dweller would add in a workplace, or learn in a class. Rates are for a day.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## In a workplace, their effort in percent.
var effort: SumReport:
	get:
		if not effort and raw.get("effort"):
			effort = SumReport.new(raw["effort"])
		return effort

## Those of the room's crew to whom they have a tie.
var ties: Array[RelationReport]:
	get:
		if ties.is_empty():
			for _item: Variant in raw["ties"]:
				ties.append(RelationReport.new(_item))
		return ties

## In a workplace, their share of what it makes.
var adds: Dictionary[String, float]:
	get:
		if adds.is_empty():
			adds.assign(raw.get("adds", {}))
		return adds
var has_adds: bool:
	get:
		return "adds" in raw

## Their share of the visitors that the room draws.
var signal_: float:
	get:
		return raw.get("signal", 0.0)
var has_signal: bool:
	get:
		return "signal" in raw

## Their share of the room's research.
var research: float:
	get:
		return raw.get("research", 0.0)
var has_research: bool:
	get:
		return "research" in raw

## In a class, the points of skill that they would gain.
var learning: SumReport:
	get:
		if not learning and raw.get("learning"):
			learning = SumReport.new(raw["learning"])
		return learning

## In a class, the skill that they would study.
var subject: String:
	get:
		return raw.get("subject", "")
var has_subject: bool:
	get:
		return "subject" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

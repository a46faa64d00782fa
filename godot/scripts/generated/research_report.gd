# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ResearchReport
extends RefCounted
## What is known, and what is being researched.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The points that have gathered. They gather with or without a subject.
var points: float:
	get:
		return raw["points"]

## The discovery that is being researched.
var subject: String:
	get:
		return raw.get("subject", "")
var has_subject: bool:
	get:
		return "subject" in raw

var known: Array[String]:
	get:
		if known.is_empty():
			known.assign(raw["known"])
		return known

## Those that can no longer be researched, because a rival of theirs or of one that they need is known.
var ruled_out: Array[String]:
	get:
		if ruled_out.is_empty():
			ruled_out.assign(raw["ruled_out"])
		return ruled_out

## Those that the rest of the great project asks for, and all that lead to them.
var needed: Array[String]:
	get:
		if needed.is_empty():
			needed.assign(raw["needed"])
		return needed

## The decrees that are switched on.
var decrees: Array[String]:
	get:
		if decrees.is_empty():
			decrees.assign(raw["decrees"])
		return decrees

## The points made in a day.
var rate: SumReport:
	get:
		if not rate and raw.get("rate"):
			rate = SumReport.new(raw["rate"])
		return rate


func _init(fields: Dictionary) -> void:
	raw = fields

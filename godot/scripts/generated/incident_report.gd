# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name IncidentReport
extends RefCounted
## The incident that is going on, or is seen coming.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var kind: String:
	get:
		return raw["kind"]

## The faction behind it.
var faction: String:
	get:
		return raw.get("faction", "")
var has_faction: bool:
	get:
		return "faction" in raw

## The number of the journal's entry that led to it.
var cause: int:
	get:
		return raw.get("cause", 0)
var has_cause: bool:
	get:
		return "cause" in raw

## The strength that it began with.
var force: float:
	get:
		return raw["force"]

## What is left of the door's strength.
var door: float:
	get:
		return raw["door"]

## The door's strength when it is whole.
var full_door: float:
	get:
		return raw["full_door"]

## What it has taken from the stores so far.
var losses: Dictionary[String, float]:
	get:
		if losses.is_empty():
			losses.assign(raw["losses"])
		return losses

## The rooms that it is in.
var outbreaks: Array[AffectedRoomReport]:
	get:
		if outbreaks.is_empty():
			for _item: Variant in raw["outbreaks"]:
				outbreaks.append(AffectedRoomReport.new(_item))
		return outbreaks


func _init(fields: Dictionary) -> void:
	raw = fields

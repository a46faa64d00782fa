# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name PerksData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The change to what rooms make, in percent.
var output: Dictionary[String, int]:
	get:
		if output.is_empty():
			output.assign(raw["output"])
		return output

## The change to what rooms use and to the rations, in percent.
var usage: Dictionary[String, int]:
	get:
		if usage.is_empty():
			usage.assign(raw["usage"])
		return usage

## What comes in a day with no room's help.
var income: Dictionary[String, int]:
	get:
		if income.is_empty():
			income.assign(raw["income"])
		return income

var mood: int:
	get:
		return raw["mood"]

var arrivals: int:
	get:
		return raw["arrivals"]

var research: int:
	get:
		return raw["research"]

var risks: Dictionary[String, int]:
	get:
		if risks.is_empty():
			risks.assign(raw["risks"])
		return risks

## Points of the door's strength.
var door: int:
	get:
		return raw["door"]

## What is used in a day, ahead of every room.
var upkeep: Dictionary[String, int]:
	get:
		if upkeep.is_empty():
			upkeep.assign(raw["upkeep"])
		return upkeep

## What it adds to each field on the surface, of which a share comes down into the vault.
var surface: Dictionary[String, int]:
	get:
		if surface.is_empty():
			surface.assign(raw["surface"])
		return surface

## The change to the good that rooms do to each field, in percent. The harm stays the same.
var emission: Dictionary[String, int]:
	get:
		if emission.is_empty():
			emission.assign(raw["emission"])
		return emission

## No trader comes, and no deal can be struck.
var no_trade: bool:
	get:
		return raw["no_trade"]


func _init(fields: Dictionary) -> void:
	raw = fields

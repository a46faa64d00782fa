# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ItemData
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

var slot: String:
	get:
		return raw["slot"]

var cost: Dictionary[String, int]:
	get:
		if cost.is_empty():
			cost.assign(raw["cost"])
		return cost

## The work that making it takes. With none, it can't be made and can only be found.
var work: int:
	get:
		return raw.get("work", 0)
var has_work: bool:
	get:
		return "work" in raw

var discovery: String:
	get:
		return raw.get("discovery", "")
var has_discovery: bool:
	get:
		return "discovery" in raw

var effort: Dictionary[String, int]:
	get:
		if effort.is_empty():
			effort.assign(raw["effort"])
		return effort

## What it adds to a fighter's blows, in percent.
var might: Dictionary[String, int]:
	get:
		if might.is_empty():
			might.assign(raw["might"])
		return might

## The share of a blow that it stops.
var armour: int:
	get:
		return raw["armour"]

var mood: int:
	get:
		return raw["mood"]

var illness: int:
	get:
		return raw["illness"]

var ruins: EdgeData:
	get:
		if not ruins and raw.get("ruins"):
			ruins = EdgeData.new(raw["ruins"])
		return ruins

## The flares, smoke and traps that its owner takes on each expedition.
var pouch: Dictionary[String, int]:
	get:
		if pouch.is_empty():
			pouch.assign(raw["pouch"])
		return pouch


func _init(fields: Dictionary) -> void:
	raw = fields

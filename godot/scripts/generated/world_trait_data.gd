# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WorldTraitData
extends RefCounted
## Something about one game's world that gives with one hand and takes with the other.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## What is in force for the whole game.
var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

## What happens at the founding.
var start: ConsequencesData:
	get:
		if not start and raw.get("start"):
			start = ConsequencesData.new(raw["start"])
		return start

## The founders that it adds.
var dwellers: int:
	get:
		return raw["dwellers"]

## The change to the number of each deposit's veins, in percent.
var veins: Dictionary[String, int]:
	get:
		if veins.is_empty():
			veins.assign(raw["veins"])
		return veins

## The traits that are never drawn with it. Only one of the two needs to name the other.
var excludes: Array[String]:
	get:
		if excludes.is_empty():
			excludes.assign(raw["excludes"])
		return excludes

## The scenarios that never draw it.
var except: Array[String]:
	get:
		if except.is_empty():
			except.assign(raw["except"])
		return except


func _init(fields: Dictionary) -> void:
	raw = fields

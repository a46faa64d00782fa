# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LawData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var matter: String:
	get:
		return raw["matter"]

var name: Dictionary:
	get:
		return raw["name"]

var text: Dictionary:
	get:
		return raw["text"]

## What it does beside its perks, in plain words.
var note: Dictionary:
	get:
		return raw.get("note", {})
var has_note: bool:
	get:
		return "note" in raw

var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

## These dwellers swap beds with any others who sleep in a better room.
var best_beds: Dictionary[String, Variant]:
	get:
		if best_beds.is_empty():
			best_beds.assign(raw.get("best_beds", {}))
		return best_beds
var has_best_beds: bool:
	get:
		return "best_beds" in raw

var favoured_by: CampData:
	get:
		if not favoured_by and raw.get("favoured_by"):
			favoured_by = CampData.new(raw["favoured_by"])
		return favoured_by

var opposed_by: CampData:
	get:
		if not opposed_by and raw.get("opposed_by"):
			opposed_by = CampData.new(raw["opposed_by"])
		return opposed_by

## The kinds of room that show its picture.
var shown_in: Array[String]:
	get:
		if shown_in.is_empty():
			shown_in.assign(raw["shown_in"])
		return shown_in

## Above zero for a hard law, and below for a gentle one.
var severity: int:
	get:
		return raw["severity"]

## What the ending says of it.
var epilogue: Dictionary:
	get:
		return raw.get("epilogue", {})
var has_epilogue: bool:
	get:
		return "epilogue" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

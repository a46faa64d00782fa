# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GraveReport
extends RefCounted
## One name on the memorial.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var death: DeathReport:
	get:
		if not death and raw.get("death"):
			death = DeathReport.new(raw["death"])
		return death

var date: DateReport:
	get:
		if not date and raw.get("date"):
			date = DateReport.new(raw["date"])
		return date

## The epitaph of their past.
var epitaph: Dictionary:
	get:
		return raw.get("epitaph", {})
var has_epitaph: bool:
	get:
		return "epitaph" in raw

## The names of those who were close to them.
var mourners: Array[Dictionary]:
	get:
		if mourners.is_empty():
			mourners.assign(raw["mourners"])
		return mourners


func _init(fields: Dictionary) -> void:
	raw = fields

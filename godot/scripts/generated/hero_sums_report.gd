# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HeroSumsReport
extends RefCounted
## The sums behind a dweller's numbers in the ruins. Only the whole part of a total counts.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var most_health: SumReport:
	get:
		if not most_health and raw.get("most_health"):
			most_health = SumReport.new(raw["most_health"])
		return most_health

var damage: SumReport:
	get:
		if not damage and raw.get("damage"):
			damage = SumReport.new(raw["damage"])
		return damage

var armour: SumReport:
	get:
		if not armour and raw.get("armour"):
			armour = SumReport.new(raw["armour"])
		return armour

var knives: SumReport:
	get:
		if not knives and raw.get("knives"):
			knives = SumReport.new(raw["knives"])
		return knives


func _init(fields: Dictionary) -> void:
	raw = fields

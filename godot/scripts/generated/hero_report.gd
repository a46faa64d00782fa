# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HeroReport
extends RefCounted
## The numbers of whoever is in the ruins.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var health: int:
	get:
		return raw["health"]

var most_health: int:
	get:
		return raw["most_health"]

var damage: int:
	get:
		return raw["damage"]

var armour: int:
	get:
		return raw["armour"]

var level: int:
	get:
		return raw["level"]

var knives: int:
	get:
		return raw["knives"]

## The foes killed since the last level of experience.
var kills: int:
	get:
		return raw["kills"]

## The flares, smoke and traps that the hero can use.
var pouch: Dictionary[String, int]:
	get:
		if pouch.is_empty():
			pouch.assign(raw.get("pouch", {}))
		return pouch
var has_pouch: bool:
	get:
		return "pouch" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

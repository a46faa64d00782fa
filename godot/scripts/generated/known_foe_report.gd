# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name KnownFoeReport
extends RefCounted
## A foe that the hero knows of.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: int:
	get:
		return raw["id"]

var breed: String:
	get:
		return raw["breed"]

var at: Vector2i:
	get:
		return raw["at"]

var health: int:
	get:
		return raw["health"]

var most_health: int:
	get:
		return raw["most_health"]

var damage: int:
	get:
		return raw["damage"]

var is_in_sight: bool:
	get:
		return raw["is_in_sight"]


func _init(fields: Dictionary) -> void:
	raw = fields

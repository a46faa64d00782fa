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

## The way that a gunner will shoot, or a ram will charge, on its next turn.
var aim: String:
	get:
		return raw.get("aim", "")
var has_aim: bool:
	get:
		return "aim" in raw

## On its next turn a siren will howl, a fuse will burst, or an armoured foe will act.
var is_ready: bool:
	get:
		return raw.get("is_ready", false)
var has_is_ready: bool:
	get:
		return "is_ready" in raw

## A lurker has left its hiding place.
var is_woken: bool:
	get:
		return raw.get("is_woken", false)
var has_is_woken: bool:
	get:
		return "is_woken" in raw

## The turns that it will miss. Until they are over, the hero does it double damage.
var dazed: int:
	get:
		return raw.get("dazed", 0)
var has_dazed: bool:
	get:
		return "dazed" in raw

## The turns for which it will go after a hero whom it can't see.
var hunts: int:
	get:
		return raw.get("hunts", 0)
var has_hunts: bool:
	get:
		return "hunts" in raw

var most_health: int:
	get:
		return raw["most_health"]

var damage: int:
	get:
		return raw["damage"]

var is_in_sight: bool:
	get:
		return raw["is_in_sight"]

## It is a lurker that has not yet left its heap.
var is_hidden: bool:
	get:
		return raw["is_hidden"]

## A choice in the story has switched it off.
var is_stopped: bool:
	get:
		return raw["is_stopped"]


func _init(fields: Dictionary) -> void:
	raw = fields

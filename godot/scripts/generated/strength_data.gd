# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StrengthData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var health: int:
	get:
		return raw["health"]

var damage: int:
	get:
		return raw["damage"]

## How far a gunner shoots, from how far a ram aims, and how far a siren is heard.
var range: int:
	get:
		return raw["range"]

## The turns for which it is dazed: a gunner after a shot, a ram after a miss, a siren after a howl.
var rest: int:
	get:
		return raw["rest"]


func _init(fields: Dictionary) -> void:
	raw = fields

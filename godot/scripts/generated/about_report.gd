# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AboutReport
extends RefCounted
## What a vault was founded with.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Tells this vault's autosaves from those of any other.
var id: String:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

var scenario: String:
	get:
		return raw["scenario"]

## The seed in decimal digits, since it may not fit a script's integer.
var seed: String:
	get:
		return raw["seed"]

var difficulty: String:
	get:
		return raw.get("difficulty", "")
var has_difficulty: bool:
	get:
		return "difficulty" in raw

## How hard each part of the game is, in percent.
var dials: DialsReport:
	get:
		if not dials and raw.get("dials"):
			dials = DialsReport.new(raw["dials"])
		return dials

## They are the player's own, and not the difficulty's.
var has_own_dials: bool:
	get:
		return raw["has_own_dials"]

var world_traits: Array[String]:
	get:
		if world_traits.is_empty():
			world_traits.assign(raw["world_traits"])
		return world_traits

## [code]VaultGrid.start_from_code[/code] founds the same game from it.
var code: String:
	get:
		return raw["code"]

## Building costs nothing, and every kind of room is unlocked.
var is_free: bool:
	get:
		return raw["is_free"]


func _init(fields: Dictionary) -> void:
	raw = fields

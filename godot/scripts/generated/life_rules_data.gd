# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LifeRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## What each partner, friend or relative in the crew adds to somebody's effort.
var close_effort: int:
	get:
		return raw["close_effort"]

## What each rival in the crew adds to their effort, and to their mood.
var rival_effort: int:
	get:
		return raw["rival_effort"]

var rival_mood: int:
	get:
		return raw["rival_mood"]

## The most rivals that anybody has.
var rivals: int:
	get:
		return raw["rivals"]

## Strain builds up below the first of these moods, and contentment from the second.
var moods: Array[int]:
	get:
		if moods.is_empty():
			moods.assign(raw["moods"])
		return moods

## The hours of strain that bring a warning, and a breaking point.
var warning_hours: int:
	get:
		return raw["warning_hours"]

var break_hours: int:
	get:
		return raw["break_hours"]

## The hours of contentment that bring a high point.
var high_hours: int:
	get:
		return raw["high_hours"]

## The least hours between two breaking points in the vault, two high points and two wishes.
var break_gap_hours: int:
	get:
		return raw["break_gap_hours"]

var high_gap_hours: int:
	get:
		return raw["high_gap_hours"]

var wish_gap_hours: int:
	get:
		return raw["wish_gap_hours"]

## The most wishes that are open at once, and how long each waits.
var wishes: int:
	get:
		return raw["wishes"]

var wish_hours: int:
	get:
		return raw["wish_hours"]

## From a death to its funeral.
var funeral_hours: int:
	get:
		return raw["funeral_hours"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TraitData
extends RefCounted
## An entry of [code]traits.json[/code] or of [code]pasts.json[/code].

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

## A past's line of story, which is a template about the role [code]a[/code].
var story: Dictionary:
	get:
		return raw.get("story", {})
var has_story: bool:
	get:
		return "story" in raw

## What the memorial says of somebody with this past, as a template about the role [code]a[/code].
var epitaph: Dictionary:
	get:
		return raw.get("epitaph", {})
var has_epitaph: bool:
	get:
		return "epitaph" in raw

## What it makes somebody do, in plain words. The doing is in [code]moments.json[/code].
var habit: Dictionary:
	get:
		return raw.get("habit", {})
var has_habit: bool:
	get:
		return "habit" in raw

## The past is for those who are born in the vault, and for nobody else.
var native: bool:
	get:
		return raw["native"]

## If this is false, nobody gets it by lot, but only from a scenario or a story.
var random: bool:
	get:
		return raw["random"]

## What it adds to their effort at jobs of each skill.
var talents: Dictionary[String, int]:
	get:
		if talents.is_empty():
			talents.assign(raw["talents"])
		return talents

var effort: int:
	get:
		return raw["effort"]

var mood: int:
	get:
		return raw["mood"]

## What it adds to their mood on the night shift.
var night_mood: int:
	get:
		return raw["night_mood"]

var appetite: int:
	get:
		return raw["appetite"]

var learning: int:
	get:
		return raw["learning"]

var illness: int:
	get:
		return raw["illness"]

var sociability: int:
	get:
		return raw["sociability"]


func _init(fields: Dictionary) -> void:
	raw = fields

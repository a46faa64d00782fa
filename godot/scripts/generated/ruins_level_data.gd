# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsLevelData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var size: Array[int]:
	get:
		if size.is_empty():
			size.assign(raw["size"])
		return size

var chambers: int:
	get:
		return raw["chambers"]

## Walls knocked through, beyond what the maze needs.
var loops: int:
	get:
		return raw["loops"]

var foes: Dictionary[String, int]:
	get:
		if foes.is_empty():
			foes.assign(raw["foes"])
		return foes

var things: Dictionary[String, int]:
	get:
		if things.is_empty():
			things.assign(raw["things"])
		return things

var hazards: Dictionary[String, int]:
	get:
		if hazards.is_empty():
			hazards.assign(raw["hazards"])
		return hazards

## One of these stories is drawn for the level.
var stories: Array[String]:
	get:
		if stories.is_empty():
			stories.assign(raw["stories"])
		return stories

## Rows that repeat over the maze: [code]#[/code] is wall, [code].[/code] is floor, [code]+[/code] is either, and [code]?[/code] is left as maze.
var plan: Array[String]:
	get:
		if plan.is_empty():
			plan.assign(raw["plan"])
		return plan

## The name of its sheet of tiles in [code]art/ruins/grounds[/code]. With none, it goes by the depth.
var look: String:
	get:
		return raw.get("look", "")
var has_look: bool:
	get:
		return "look" in raw

## The colour of its air, as [code]#rrggbb[/code].
var haze: String:
	get:
		return raw.get("haze", "")
var has_haze: bool:
	get:
		return "haze" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

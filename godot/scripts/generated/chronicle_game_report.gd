# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ChronicleGameReport
extends RefCounted
## A finished game, and the name of its picture.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## [code]GameChronicle.picture[/code] takes it.
var key: String:
	get:
		return raw["key"]

var vault: String:
	get:
		return raw["vault"]

## When it was won or lost. A vault that is played again from a save can end more than once.
var tick: int:
	get:
		return raw["tick"]

## In Unix time.
var finished_at: int:
	get:
		return raw["finished_at"]

var name: Dictionary:
	get:
		return raw["name"]

var scenario: String:
	get:
		return raw["scenario"]

var scenario_name: Dictionary:
	get:
		return raw["scenario_name"]

var difficulty: String:
	get:
		return raw["difficulty"]

## The player's own, in place of the difficulty's.
var dials: DialsReport:
	get:
		if not dials and raw.get("dials"):
			dials = DialsReport.new(raw["dials"])
		return dials

var world_traits: Array[String]:
	get:
		if world_traits.is_empty():
			world_traits.assign(raw["world_traits"])
		return world_traits

## The code of its set-up.
var code: String:
	get:
		return raw["code"]

var outcome: String:
	get:
		return raw["outcome"]

var ending: String:
	get:
		return raw.get("ending", "")
var has_ending: bool:
	get:
		return "ending" in raw

var ending_name: Dictionary:
	get:
		return raw.get("ending_name", {})
var has_ending_name: bool:
	get:
		return "ending_name" in raw

var day: int:
	get:
		return raw["day"]

var population: int:
	get:
		return raw["population"]

var peak: int:
	get:
		return raw["peak"]

var deaths: int:
	get:
		return raw["deaths"]

## The paragraphs of its ending. A lost game has none.
var story: Array[Dictionary]:
	get:
		if story.is_empty():
			story.assign(raw["story"])
		return story

var choices: Array[PastChoiceReport]:
	get:
		if choices.is_empty():
			for _item: Variant in raw["choices"]:
				choices.append(PastChoiceReport.new(_item))
		return choices


func _init(fields: Dictionary) -> void:
	raw = fields

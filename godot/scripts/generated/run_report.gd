# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RunReport
extends RefCounted
## A level of the ruins, as far as the hero knows it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Which level it is, from 1.
var depth: int:
	get:
		return raw["depth"]

var turn: int:
	get:
		return raw["turn"]

## How it ended, once it has.
var outcome: String:
	get:
		return raw.get("outcome", "")
var has_outcome: bool:
	get:
		return "outcome" in raw

## In tiles.
var size: Vector2i:
	get:
		return raw["size"]

## The hero's tile.
var at: Vector2i:
	get:
		return raw["at"]

var facing: String:
	get:
		return raw["facing"]

var exit: Vector2i:
	get:
		return raw["exit"]

var hero: HeroReport:
	get:
		if not hero and raw.get("hero"):
			hero = HeroReport.new(raw["hero"])
		return hero

var foes: Array[KnownFoeReport]:
	get:
		if foes.is_empty():
			for _item: Variant in raw["foes"]:
				foes.append(KnownFoeReport.new(_item))
		return foes

## What lies on the floor.
var things: Array[LyingReport]:
	get:
		if things.is_empty():
			for _item: Variant in raw["things"]:
				things.append(LyingReport.new(_item))
		return things

var hazards: Array[PlacedHazardReport]:
	get:
		if hazards.is_empty():
			for _item: Variant in raw["hazards"]:
				hazards.append(PlacedHazardReport.new(_item))
		return hazards

## The tiles on which a sentry or a hidden lurker would strike the hero.
var guarded: Array[Vector2i]:
	get:
		if guarded.is_empty():
			guarded.assign(raw["guarded"])
		return guarded

## The tiles that a shot, a charge, a blast or steam will hit after the hero's next action.
var threats: Array[Vector2i]:
	get:
		if threats.is_empty():
			threats.assign(raw["threats"])
		return threats

## The vents that have just blown.
var steaming: Array[Vector2i]:
	get:
		if steaming.is_empty():
			steaming.assign(raw["steaming"])
		return steaming

## The turns for which smoke still hides the hero.
var smoke: int:
	get:
		return raw["smoke"]

## The hero knows where its room is from the start.
var story: StoryRoomReport:
	get:
		if not story and raw.get("story"):
			story = StoryRoomReport.new(raw["story"])
		return story

## The name of the level's sheet of tiles.
var look: String:
	get:
		return raw.get("look", "")
var has_look: bool:
	get:
		return "look" in raw

## The colour of the level's air.
var haze: String:
	get:
		return raw.get("haze", "")
var has_haze: bool:
	get:
		return "haze" in raw

## How many of each find the hero has picked up.
var carried: Dictionary[String, int]:
	get:
		if carried.is_empty():
			carried.assign(raw["carried"])
		return carried

## How many foes the hero has killed on this level.
var kills: int:
	get:
		return raw["kills"]

var rules: RunRulesReport:
	get:
		if not rules and raw.get("rules"):
			rules = RunRulesReport.new(raw["rules"])
		return rules


func _init(fields: Dictionary) -> void:
	raw = fields

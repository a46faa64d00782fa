# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ActData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

## What the act asks of the player, in one line.
var question: Dictionary:
	get:
		return raw["question"]

var description: Dictionary:
	get:
		return raw["description"]

## The days from its start to its test. The next act begins when the test is over.
var days: int:
	get:
		return raw["days"]

## Until the test is in the forecast, the days don't count while fewer than this many live here.
var least_dwellers: int:
	get:
		return raw["least_dwellers"]

## Once these conditions hold, the test comes on the next day.
var early: Dictionary[String, Variant]:
	get:
		if early.is_empty():
			early.assign(raw.get("early", {}))
		return early
var has_early: bool:
	get:
		return "early" in raw

## The first whose conditions hold is taken.
var tests: Array[ActTestData]:
	get:
		if tests.is_empty():
			for _item: Variant in raw["tests"]:
				tests.append(ActTestData.new(_item))
		return tests

## The fields that it brings, which stay for the rest of the game.
var fields: Array[String]:
	get:
		if fields.is_empty():
			fields.assign(raw["fields"])
		return fields

## For this many days, those fields are shown and do no harm.
var grace_days: int:
	get:
		return raw["grace_days"]

## The floors that the vault gains when it begins.
var floors: int:
	get:
		return raw["floors"]

## The percentage of the scrap that has been picked clean on its first day, and at its test.
var picked_clean: Array[int]:
	get:
		if picked_clean.is_empty():
			picked_clean.assign(raw["picked_clean"])
		return picked_clean

## The Long Winter begins with it.
var long_winter: bool:
	get:
		return raw["long_winter"]

var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

var welcome: WelcomeData:
	get:
		if not welcome and raw.get("welcome"):
			welcome = WelcomeData.new(raw["welcome"])
		return welcome


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ActReport
extends RefCounted
## Where the campaign stands in its acts.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: String:
	get:
		return raw["id"]

## Counted from 1.
var number: int:
	get:
		return raw["number"]

## How many acts the scenario has.
var count: int:
	get:
		return raw["count"]

## The days from its start to its test, if nothing delays or hastens it.
var days: int:
	get:
		return raw["days"]

## The storm that is its test. There is none after a win.
var test: String:
	get:
		return raw.get("test", "")
var has_test: bool:
	get:
		return "test" in raw

## The days of that test.
var test_spell: SpellReport:
	get:
		if not test_spell and raw.get("test_spell"):
			test_spell = SpellReport.new(raw["test_spell"])
		return test_spell

## The days to the test stand still, because too few live in the vault.
var is_waiting: bool:
	get:
		return raw["is_waiting"]

## For how much longer no field does harm, in a save that has been taken into the acts.
var grace_hours: float:
	get:
		return raw["grace_hours"]

## This load has taken the save into the acts, so the player should be told what is new.
var is_welcomed: bool:
	get:
		return raw["is_welcomed"]

## The Long Winter, or the further winter that the player has asked for.
var winter: SpellReport:
	get:
		if not winter and raw.get("winter"):
			winter = SpellReport.new(raw["winter"])
		return winter

## How many further winters the vault has come through.
var winters: int:
	get:
		return raw["winters"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LocationData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## Its position on the map, in percent from the top left corner.
var at: Array[int]:
	get:
		if at.is_empty():
			at.assign(raw["at"])
		return at

## Which level of [code]ruins.json[/code] is played there.
var depth: int:
	get:
		return raw["depth"]

## How long the road takes, one way.
var hours: int:
	get:
		return raw["hours"]

## The days after a visit until it is worth another.
var rest_days: int:
	get:
		return raw["rest_days"]

## A win at any of these locations opens this one.
var after: Array[String]:
	get:
		if after.is_empty():
			after.assign(raw["after"])
		return after

var faction: String:
	get:
		return raw.get("faction", "")
var has_faction: bool:
	get:
		return "faction" in raw

var supplies: Dictionary[String, int]:
	get:
		if supplies.is_empty():
			supplies.assign(raw["supplies"])
		return supplies

var finds: Dictionary[String, int]:
	get:
		if finds.is_empty():
			finds.assign(raw["finds"])
		return finds

## What each find of salvage holds.
var salvage: Dictionary[String, int]:
	get:
		if salvage.is_empty():
			salvage.assign(raw["salvage"])
		return salvage

var gear: Array[String]:
	get:
		if gear.is_empty():
			gear.assign(raw["gear"])
		return gear

var discoveries: Array[String]:
	get:
		if discoveries.is_empty():
			discoveries.assign(raw["discoveries"])
		return discoveries

## The discovery that a win there brings home, if the vault lacks it.
var secret: String:
	get:
		return raw.get("secret", "")
var has_secret: bool:
	get:
		return "secret" in raw

## What the first win there brings.
var reward: ConsequencesData:
	get:
		if not reward and raw.get("reward"):
			reward = ConsequencesData.new(raw["reward"])
		return reward

var stories: Array[TaleData]:
	get:
		if stories.is_empty():
			for _item: Variant in raw["stories"]:
				stories.append(TaleData.new(_item))
		return stories


func _init(fields: Dictionary) -> void:
	raw = fields

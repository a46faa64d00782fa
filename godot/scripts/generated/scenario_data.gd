# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ScenarioData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## The scenario is not offered under New game.
var hidden: bool:
	get:
		return raw["hidden"]

## Its rooms can be repeated downward, to house any number of dwellers.
var stacks: bool:
	get:
		return raw["stacks"]

## Building costs nothing, and every kind is unlocked.
var free_: bool:
	get:
		return raw["free"]

## It has incidents, weather, factions, decisions and goals.
var campaign: bool:
	get:
		return raw["campaign"]

## The acts of its campaign, in order.
var acts: Array[String]:
	get:
		if acts.is_empty():
			acts.assign(raw["acts"])
		return acts

## The days to each act's test, as a percentage of the act's own.
var act_length: int:
	get:
		return raw["act_length"]

## The percentage of its output that a workplace makes with nobody in it.
var unattended: int:
	get:
		return raw["unattended"]

## How often visitors come, as a percentage of the rules' rate.
var arrivals: int:
	get:
		return raw["arrivals"]

var layout: LayoutData:
	get:
		if not layout and raw.get("layout"):
			layout = LayoutData.new(raw["layout"])
		return layout

var rooms: Array[RoomRecordData]:
	get:
		if rooms.is_empty():
			for _item: Variant in raw["rooms"]:
				rooms.append(RoomRecordData.new(_item))
		return rooms

var dwellers: int:
	get:
		return raw["dwellers"]

var visitors: int:
	get:
		return raw["visitors"]

var stocks: Dictionary[String, int]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks


func _init(fields: Dictionary) -> void:
	raw = fields

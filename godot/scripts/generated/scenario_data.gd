# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ScenarioData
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

## The scenario is not offered under New game.
var hidden: bool:
	get:
		return raw["hidden"]

## The achievement that opens it. With none, it is open from the start.
var opened_by: String:
	get:
		return raw.get("opened_by", "")
var has_opened_by: bool:
	get:
		return "opened_by" in raw

## How many world traits a seed draws for it.
var world_traits: int:
	get:
		return raw["world_traits"]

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

## The vault wins once these conditions hold. They take the place of the great project.
var win: Dictionary[String, Variant]:
	get:
		if win.is_empty():
			win.assign(raw.get("win", {}))
		return win
var has_win: bool:
	get:
		return "win" in raw

## The vault is lost once these conditions hold, unless it has won.
var lose: Dictionary[String, Variant]:
	get:
		if lose.is_empty():
			lose.assign(raw.get("lose", {}))
		return lose
var has_lose: bool:
	get:
		return "lose" in raw

## Its own great project, in place of the one in [code]campaign.json[/code].
var project: ProjectData:
	get:
		if not project and raw.get("project"):
			project = ProjectData.new(raw["project"])
		return project

## Its own endings, in place of those in [code]campaign.json[/code].
var endings: Dictionary[String, EndingData]:
	get:
		if endings.is_empty():
			var _items: Dictionary = raw.get("endings", {})
			for _key: String in _items:
				endings[_key] = EndingData.new(_items[_key])
		return endings
var has_endings: bool:
	get:
		return "endings" in raw

## The only objectives that it sets, in order.
var objectives: Array[String]:
	get:
		if objectives.is_empty():
			objectives.assign(raw.get("objectives", []))
		return objectives
var has_objectives: bool:
	get:
		return "objectives" in raw

## The kinds of room that never unlock in it, and that the screens don't list.
var hidden_rooms: Array[String]:
	get:
		if hidden_rooms.is_empty():
			hidden_rooms.assign(raw["hidden_rooms"])
		return hidden_rooms

## The only decisions that come by lot. Their sequels needn't be listed.
var decisions: Array[String]:
	get:
		if decisions.is_empty():
			decisions.assign(raw.get("decisions", []))
		return decisions
var has_decisions: bool:
	get:
		return "decisions" in raw

## What is in force for the whole game.
var perks: PerksData:
	get:
		if not perks and raw.get("perks"):
			perks = PerksData.new(raw["perks"])
		return perks

## What grows worse day by day, until the vault wins.
var rising: RisingData:
	get:
		if not rising and raw.get("rising"):
			rising = RisingData.new(raw["rising"])
		return rising

## The first of its dwellers. The rest are drawn by lot.
var founders: Array[FounderData]:
	get:
		if founders.is_empty():
			for _item: Variant in raw["founders"]:
				founders.append(FounderData.new(_item))
		return founders

## The cells of each deposit or find that is placed by hand.
var deposits: Dictionary[String, Array]:
	get:
		if deposits.is_empty():
			deposits.assign(raw["deposits"])
		return deposits

## Veins are laid by lot as well.
var random_deposits: bool:
	get:
		return raw["random_deposits"]


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ChronicleReport
extends RefCounted
## What the player has done in all their vaults, set against the data that is loaded now.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The newest first.
var games: Array[ChronicleGameReport]:
	get:
		if games.is_empty():
			for _item: Variant in raw["games"]:
				games.append(ChronicleGameReport.new(_item))
		return games

## Every ending of every scenario that New game lists.
var endings: Array[FoundEndingReport]:
	get:
		if endings.is_empty():
			for _item: Variant in raw["endings"]:
				endings.append(FoundEndingReport.new(_item))
		return endings

## Every decision of every scenario.
var stories: Dictionary[String, FoundStoryReport]:
	get:
		if stories.is_empty():
			var _items: Dictionary = raw["stories"]
			for _key: String in _items:
				stories[_key] = FoundStoryReport.new(_items[_key])
		return stories

var achievements: Dictionary[String, AchievementReport]:
	get:
		if achievements.is_empty():
			var _items: Dictionary = raw["achievements"]
			for _key: String in _items:
				achievements[_key] = AchievementReport.new(_items[_key])
		return achievements


func _init(fields: Dictionary) -> void:
	raw = fields

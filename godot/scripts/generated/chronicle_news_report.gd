# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ChronicleNewsReport
extends RefCounted
## What a vault has just added to the chronicle.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The key of the game, if it has just been recorded as finished.
var game: String:
	get:
		return raw.get("game", "")
var has_game: bool:
	get:
		return "game" in raw

var achievements: Dictionary[String, AchievementReport]:
	get:
		if achievements.is_empty():
			var _items: Dictionary = raw["achievements"]
			for _key: String in _items:
				achievements[_key] = AchievementReport.new(_items[_key])
		return achievements

## The code of why the file could not be written, or an empty string.
var error: String:
	get:
		return raw["error"]


func _init(fields: Dictionary) -> void:
	raw = fields

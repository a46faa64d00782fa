# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StoryRoomReport
extends RefCounted
## The room that holds a level's story.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: String:
	get:
		return raw["id"]

var at: Vector2i:
	get:
		return raw["at"]

var story: RuinsStoryData:
	get:
		if not story and raw.get("story"):
			story = RuinsStoryData.new(raw["story"])
		return story

## Whether the hero can pay for each of its choices.
var can_pay: Array[bool]:
	get:
		if can_pay.is_empty():
			can_pay.assign(raw["can_pay"])
		return can_pay

## The choice that was made, numbered from 0.
var chosen: int:
	get:
		return raw.get("chosen", 0)
var has_chosen: bool:
	get:
		return "chosen" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

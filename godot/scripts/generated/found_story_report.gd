# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FoundStoryReport
extends RefCounted
## A decision, whether or not the player has met it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Whoever it names is an ellipsis here.
var title: Dictionary:
	get:
		return raw["title"]

## The name of its backdrop.
var picture: String:
	get:
		return raw.get("picture", "")
var has_picture: bool:
	get:
		return "picture" in raw

## The first scenario that has it, unless all have.
var scenario: String:
	get:
		return raw.get("scenario", "")
var has_scenario: bool:
	get:
		return "scenario" in raw

## How many of its answers the player has given. With none, they have not met it.
var given: int:
	get:
		return raw["given"]

## How many answers it has.
var answers: int:
	get:
		return raw["answers"]


func _init(fields: Dictionary) -> void:
	raw = fields

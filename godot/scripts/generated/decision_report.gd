# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DecisionReport
extends RefCounted
## The decision that waits for an answer, with the names filled into its texts.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Its id in [code]events.json[/code].
var event: String:
	get:
		return raw["event"]

var title: Dictionary:
	get:
		return raw["title"]

## A sentence about an earlier answer, which goes before the text.
var recollection: Dictionary:
	get:
		return raw.get("recollection", {})
var has_recollection: bool:
	get:
		return "recollection" in raw

var text: Dictionary:
	get:
		return raw["text"]

var picture: String:
	get:
		return raw.get("picture", "")
var has_picture: bool:
	get:
		return "picture" in raw

var faction: String:
	get:
		return raw.get("faction", "")
var has_faction: bool:
	get:
		return "faction" in raw

## The person in each role.
var cast: Dictionary[String, ActorReport]:
	get:
		if cast.is_empty():
			var _items: Dictionary = raw["cast"]
			for _key: String in _items:
				cast[_key] = ActorReport.new(_items[_key])
		return cast

## The number of the journal's entry that led to it.
var cause: int:
	get:
		return raw.get("cause", 0)
var has_cause: bool:
	get:
		return "cause" in raw

## Until the last answer is taken by default.
var hours_left: float:
	get:
		return raw["hours_left"]

var answers: Dictionary[String, OpenAnswerReport]:
	get:
		if answers.is_empty():
			var _items: Dictionary = raw["answers"]
			for _key: String in _items:
				answers[_key] = OpenAnswerReport.new(_items[_key])
		return answers


func _init(fields: Dictionary) -> void:
	raw = fields

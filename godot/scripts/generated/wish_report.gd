# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WishReport
extends RefCounted
## A wish that waits for an answer.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Its id in [code]wishes.json[/code].
var id: String:
	get:
		return raw["id"]

## What is wanted, in a few words.
var name: Dictionary:
	get:
		return raw["name"]

## How they ask for it.
var text: Dictionary:
	get:
		return raw["text"]

## What [code]answer_wish[/code] takes for granting it. There is none if only doing what it asks will grant it.
var price: Dictionary[String, int]:
	get:
		if price.is_empty():
			price.assign(raw.get("price", {}))
		return price
var has_price: bool:
	get:
		return "price" in raw

## Until it counts as refused.
var hours_left: float:
	get:
		return raw["hours_left"]


func _init(fields: Dictionary) -> void:
	raw = fields

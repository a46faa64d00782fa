# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AnswerReport
extends RefCounted
## An answer to a decision, with its amounts scaled to the vault's size.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var text: Dictionary:
	get:
		return raw["text"]

var price: Dictionary[String, int]:
	get:
		if price.is_empty():
			price.assign(raw["price"])
		return price

var outcome: ConsequencesData:
	get:
		if not outcome and raw.get("outcome"):
			outcome = ConsequencesData.new(raw["outcome"])
		return outcome

## Another decision will follow from it.
var has_sequel: bool:
	get:
		return raw["has_sequel"]


func _init(fields: Dictionary) -> void:
	raw = fields

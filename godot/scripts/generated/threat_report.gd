# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ThreatReport
extends RefCounted
## An incident that a decision has scheduled.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var kind: String:
	get:
		return raw["kind"]

var faction: String:
	get:
		return raw.get("faction", "")
var has_faction: bool:
	get:
		return "faction" in raw

## The number of the decision's entry in the journal.
var cause: int:
	get:
		return raw.get("cause", 0)
var has_cause: bool:
	get:
		return "cause" in raw

## Until it comes.
var hours: float:
	get:
		return raw["hours"]


func _init(fields: Dictionary) -> void:
	raw = fields

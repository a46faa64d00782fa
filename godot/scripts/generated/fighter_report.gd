# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FighterReport
extends RefCounted
## A dweller who has been sent against an incident.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: int:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

var health: float:
	get:
		return raw["health"]

## How hard they hit this incident.
var might: SumReport:
	get:
		if not might and raw.get("might"):
			might = SumReport.new(raw["might"])
		return might

## They have arrived, and are fighting.
var is_engaged: bool:
	get:
		return raw["is_engaged"]


func _init(fields: Dictionary) -> void:
	raw = fields

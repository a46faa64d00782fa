# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HostingData
extends RefCounted
## Beds, seats or sickbeds.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var activity: String:
	get:
		return raw["activity"]

var places: int:
	get:
		return raw["places"]

var mood: int:
	get:
		return raw["mood"]


func _init(fields: Dictionary) -> void:
	raw = fields

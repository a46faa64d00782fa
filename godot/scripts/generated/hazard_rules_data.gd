# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HazardRulesData
extends RefCounted
## The damage that each hazard does.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var spikes: int:
	get:
		return raw["spikes"]

var vent: int:
	get:
		return raw["vent"]

var canister: int:
	get:
		return raw["canister"]


func _init(fields: Dictionary) -> void:
	raw = fields

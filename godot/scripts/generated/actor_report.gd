# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ActorReport
extends RefCounted
## Somebody in a story, as they were then: the journal outlives them.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: int:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

var sex: String:
	get:
		return raw["sex"]

var look: int:
	get:
		return raw["look"]


func _init(fields: Dictionary) -> void:
	raw = fields

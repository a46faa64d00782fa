# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TributeReport
extends RefCounted
## Somebody whom the ending tells of.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var person: ActorReport:
	get:
		if not person and raw.get("person"):
			person = ActorReport.new(raw["person"])
		return person

## The entry of their life that is most worth telling.
var text: Dictionary:
	get:
		return raw["text"]


func _init(fields: Dictionary) -> void:
	raw = fields

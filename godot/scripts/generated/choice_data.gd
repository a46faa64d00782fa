# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ChoiceData
extends RefCounted
## A question about a stage, of whose designs the player takes one.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var designs: Dictionary[String, DesignData]:
	get:
		if designs.is_empty():
			var _items: Dictionary = raw["designs"]
			for _key: String in _items:
				designs[_key] = DesignData.new(_items[_key])
		return designs


func _init(fields: Dictionary) -> void:
	raw = fields

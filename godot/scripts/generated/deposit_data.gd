# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DepositData
extends RefCounted
## Something in the rock that changes the rooms built on it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var color: String:
	get:
		return raw["color"]

var cells_per_vein: int:
	get:
		return raw["cells_per_vein"]

var length: Array[int]:
	get:
		if length.is_empty():
			length.assign(raw["length"])
		return length

## The range of depths at which it lies, where 0 is the top floor and 100 the bottom one.
var depth: Array[int]:
	get:
		if depth.is_empty():
			depth.assign(raw["depth"])
		return depth


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TrainingData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var places: int:
	get:
		return raw["places"]

## What a student's skill gains.
var points: float:
	get:
		return raw["points"]


func _init(fields: Dictionary) -> void:
	raw = fields

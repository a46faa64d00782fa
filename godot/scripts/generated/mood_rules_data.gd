# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name MoodRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var base: int:
	get:
		return raw["base"]

var drift: int:
	get:
		return raw["drift"]

var sleep: int:
	get:
		return raw["sleep"]

var no_bed: int:
	get:
		return raw["no_bed"]

var dark_home: int:
	get:
		return raw["dark_home"]

var idle: int:
	get:
		return raw["idle"]

var night: int:
	get:
		return raw["night"]

var ill: int:
	get:
		return raw["ill"]

var friend: int:
	get:
		return raw["friend"]

var partner: int:
	get:
		return raw["partner"]

var grief: int:
	get:
		return raw["grief"]

var grief_hours: int:
	get:
		return raw["grief_hours"]

var record_hours: int:
	get:
		return raw["record_hours"]

var dwellers_per_crowding: int:
	get:
		return raw["dwellers_per_crowding"]

var most_crowding: int:
	get:
		return raw["most_crowding"]


func _init(fields: Dictionary) -> void:
	raw = fields

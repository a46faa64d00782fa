# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FieldReport
extends RefCounted
## One field in every cell.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The day that it is for.
var day: int:
	get:
		return raw["day"]

## It harms people and rooms. A field that has just arrived is only shown.
var is_felt: bool:
	get:
		return raw["is_felt"]

## Each cell's value, floor by floor from the top, and from left to right.
var values: Array[int]:
	get:
		if values.is_empty():
			values.assign(raw["values"])
		return values

## The rooms where it would harm those who work or sleep there.
var harmful: Array[RoomReport]:
	get:
		if harmful.is_empty():
			for _item: Variant in raw["harmful"]:
				harmful.append(RoomReport.new(_item))
		return harmful

## The rooms that lose efficiency by it.
var slowed: Array[RoomReport]:
	get:
		if slowed.is_empty():
			for _item: Variant in raw["slowed"]:
				slowed.append(RoomReport.new(_item))
		return slowed


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WorkshopReport
extends RefCounted
## What is being made, and what has been.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var queue: Array[String]:
	get:
		if queue.is_empty():
			queue.assign(raw["queue"])
		return queue

## The work that has been done on the first item of the queue.
var work: float:
	get:
		return raw["work"]

## The work done in a day.
var rate: SumReport:
	get:
		if not rate and raw.get("rate"):
			rate = SumReport.new(raw["rate"])
		return rate

var items: Dictionary[String, ItemCountReport]:
	get:
		if items.is_empty():
			var _items: Dictionary = raw["items"]
			for _key: String in _items:
				items[_key] = ItemCountReport.new(_items[_key])
		return items


func _init(fields: Dictionary) -> void:
	raw = fields

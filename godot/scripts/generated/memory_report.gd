# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name MemoryReport
extends RefCounted
## One entry of a dweller's life.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var date: DateReport:
	get:
		if not date and raw.get("date"):
			date = DateReport.new(raw["date"])
		return date

## Its id in [code]moments.json[/code].
var moment: String:
	get:
		return raw["moment"]

var occasion: String:
	get:
		return raw["occasion"]

var text: Dictionary:
	get:
		return raw["text"]


func _init(fields: Dictionary) -> void:
	raw = fields

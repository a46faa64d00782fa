# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DepositData
extends RefCounted
## Something in the rock that changes the rooms built on it.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

var color: String:
	get:
		return raw["color"]

## The grid has a vein for each so many cells. With none, it lies only where a scenario places it.
var cells_per_vein: int:
	get:
		return raw.get("cells_per_vein", 0)
var has_cells_per_vein: bool:
	get:
		return "cells_per_vein" in raw

## The shortest and the longest vein, in cells.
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

## It is laid only in a campaign, where digging or a survey reveals it. It can't be drilled for.
var hidden: bool:
	get:
		return raw["hidden"]

## The days of work after which a cell of it is used up. With none, it lasts for ever.
var days: int:
	get:
		return raw.get("days", 0)
var has_days: bool:
	get:
		return "days" in raw

## The change to the price of digging it, in percent.
var digging: int:
	get:
		return raw["digging"]

## What a cell of it adds to each field, once it has been dug.
var fields: Dictionary[String, int]:
	get:
		if fields.is_empty():
			fields.assign(raw["fields"])
		return fields

## What digging a cell of it brings. The cell is plain rock afterwards.
var finds: ConsequencesData:
	get:
		if not finds and raw.get("finds"):
			finds = ConsequencesData.new(raw["finds"])
		return finds


func _init(fields: Dictionary) -> void:
	raw = fields

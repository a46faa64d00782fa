# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SaveReport
extends RefCounted
## What a slot holds. With no save that can be read, only [code]state[/code], [code]error[/code] and [code]detail[/code] tell anything.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## [code]empty[/code], [code]ok[/code], [code]recovered[/code], [code]damaged[/code], [code]unreadable[/code] or [code]newer[/code].
var state: String:
	get:
		return raw["state"]

## In Unix time.
var saved_at: int:
	get:
		return raw["saved_at"]

## [code]saved_at[/code] on the player's clock, or [code]{}[/code].
var local_time: LocalTimeReport:
	get:
		if not local_time and raw.get("local_time"):
			local_time = LocalTimeReport.new(raw["local_time"])
		return local_time

## In seconds.
var playtime: float:
	get:
		return raw["playtime"]

## A picture of the game as it was saved, or null.
var thumbnail: Image:
	get:
		return raw.get("thumbnail", null)

## The saved vault, or [code]{}[/code].
var vault: SavedVaultReport:
	get:
		if not vault and raw.get("vault"):
			vault = SavedVaultReport.new(raw["vault"])
		return vault

## The mods that it was saved with, in order.
var mods: Array[ModStampReport]:
	get:
		if mods.is_empty():
			for _item: Variant in raw["mods"]:
				mods.append(ModStampReport.new(_item))
		return mods

## They are not those that are loaded now, by their ids and their order.
var has_other_mods: bool:
	get:
		return raw["has_other_mods"]

## The code of what is wrong with the file, or an empty string.
var error: String:
	get:
		return raw["error"]

## The particulars of that error.
var detail: String:
	get:
		return raw["detail"]


func _init(fields: Dictionary) -> void:
	raw = fields

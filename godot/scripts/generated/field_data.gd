# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FieldData
extends RefCounted
## Something that every cell has a value of, such as warmth, and that spreads from cell to cell.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

## The sign that follows a value, such as a degree's.
var unit: String:
	get:
		return raw["unit"]

## What too little of it is called, and what too much is.
var troubles: Array[Dictionary]:
	get:
		if troubles.is_empty():
			troubles.assign(raw["troubles"])
		return troubles

## The overlay's colours for too little and too much.
var colors: Array[String]:
	get:
		if colors.is_empty():
			colors.assign(raw["colors"])
		return colors

## Whether it is too little of it that threatens the vault, or too much.
var danger: String:
	get:
		return raw["danger"]

## What the tooltips call the part that perks add, if that is not the weather.
var source: Dictionary:
	get:
		return raw.get("source", {})
var has_source: bool:
	get:
		return "source" in raw

## The lowest and the highest value that a cell can have.
var range: Array[int]:
	get:
		if range.is_empty():
			range.assign(raw["range"])
		return range

## What each floor has by itself, from the top down. Deeper floors have the last.
var rock: Array[int]:
	get:
		if rock.is_empty():
			rock.assign(raw["rock"])
		return rock

## The percentage of the weather that reaches each floor, from the top down. Deeper floors get none.
var surface: Array[int]:
	get:
		if surface.is_empty():
			surface.assign(raw["surface"])
		return surface

## The percentage of the weather that comes in by the door, and spreads from there.
var door: int:
	get:
		return raw["door"]

## The percentage of the weather that insulation keeps out of a cell.
var insulation: int:
	get:
		return raw["insulation"]

var spread: FieldSpreadData:
	get:
		if not spread and raw.get("spread"):
			spread = FieldSpreadData.new(raw["spread"])
		return spread

## The values at which dwellers are comfortable.
var band: Array[int]:
	get:
		if band.is_empty():
			band.assign(raw["band"])
		return band

## The band of a kind of room that gives none of its own for this field.
var room_band: Array[int]:
	get:
		if room_band.is_empty():
			room_band.assign(raw.get("room_band", []))
		return room_band
var has_room_band: bool:
	get:
		return "room_band" in raw

## The efficiency that a room loses for each unit outside its kind's band.
var efficiency: int:
	get:
		return raw["efficiency"]

## The mood that a dweller loses for each unit outside [code]band[/code].
var mood: float:
	get:
		return raw["mood"]

## How many units outside [code]band[/code] do no harm to health.
var tolerance: int:
	get:
		return raw["tolerance"]

## The health that a dweller loses in a day for each unit beyond that.
var harm: float:
	get:
		return raw["harm"]


func _init(fields: Dictionary) -> void:
	raw = fields

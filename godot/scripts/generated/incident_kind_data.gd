# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name IncidentKindData
extends RefCounted
## A kind of incident.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

var advice: Dictionary:
	get:
		return raw["advice"]

var from_day: int:
	get:
		return raw["from_day"]

## What its meter gains in a day with no cause to help it. At 100 it breaks out.
var risk: int:
	get:
		return raw["risk"]

var causes: CausesData:
	get:
		if not causes and raw.get("causes"):
			causes = CausesData.new(raw["causes"])
		return causes

var spread: String:
	get:
		return raw["spread"]

var spread_hours: int:
	get:
		return raw["spread_hours"]

var warning_hours: int:
	get:
		return raw["warning_hours"]

## After this many hours in a room, the incident ends there even if nobody has beaten it.
var hours: int:
	get:
		return raw["hours"]

var strength: int:
	get:
		return raw["strength"]

var growth: int:
	get:
		return raw["growth"]

## The percentage of its strength that it loses in an hour in a sealed room.
var sealed: int:
	get:
		return raw["sealed"]

var skill: String:
	get:
		return raw["skill"]

var fighters: int:
	get:
		return raw["fighters"]

var blow: int:
	get:
		return raw["blow"]

var blows: int:
	get:
		return raw["blows"]

var infects: int:
	get:
		return raw["infects"]

var halts: bool:
	get:
		return raw["halts"]

## How long a room stays out of use afterwards, as a percentage of how long the incident was in it.
var repair: int:
	get:
		return raw["repair"]

## The percentage of a stock that it takes in an hour, for each affected room.
var drains: Dictionary[String, int]:
	get:
		if drains.is_empty():
			drains.assign(raw["drains"])
		return drains

var spoils: Dictionary[String, int]:
	get:
		if spoils.is_empty():
			spoils.assign(raw["spoils"])
		return spoils

## The price of buying it off, as a percentage of its strength.
var ransom: int:
	get:
		return raw.get("ransom", 0)
var has_ransom: bool:
	get:
		return "ransom" in raw

var remedy: RemedyData:
	get:
		if not remedy and raw.get("remedy"):
			remedy = RemedyData.new(raw["remedy"])
		return remedy

## A room in which it runs its course unbeaten loses a cell.
var ruins: bool:
	get:
		return raw["ruins"]

## The harm that it then does to each dweller who works or sleeps there.
var toll: int:
	get:
		return raw["toll"]


func _init(fields: Dictionary) -> void:
	raw = fields

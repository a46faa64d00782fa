# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DwellerReport
extends RefCounted
## A dweller, in brief.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var id: int:
	get:
		return raw["id"]

var name: Dictionary:
	get:
		return raw["name"]

var sex: String:
	get:
		return raw["sex"]

## The number that their appearance is drawn from.
var look: int:
	get:
		return raw["look"]

## Their level of experience, from 1.
var level: int:
	get:
		return raw["level"]

## The whole points of each skill.
var skills: Dictionary[String, int]:
	get:
		if skills.is_empty():
			skills.assign(raw["skills"])
		return skills

## The skill that training grows.
var subject: String:
	get:
		return raw.get("subject", "")
var has_subject: bool:
	get:
		return "subject" in raw

var traits: Array[String]:
	get:
		if traits.is_empty():
			traits.assign(raw["traits"])
		return traits

## Its id in [code]pasts.json[/code]. There is none only if the data has no pasts.
var past: String:
	get:
		return raw.get("past", "")
var has_past: bool:
	get:
		return "past" in raw

## The items that they have on.
var gear: Array[String]:
	get:
		if gear.is_empty():
			gear.assign(raw["gear"])
		return gear

## From 0 to 100.
var health: float:
	get:
		return raw["health"]

## From 0 to 100.
var mood: float:
	get:
		return raw["mood"]

var is_child: bool:
	get:
		return raw["is_child"]

var is_ill: bool:
	get:
		return raw["is_ill"]

## They are near a breaking point.
var is_strained: bool:
	get:
		return raw["is_strained"]

var is_on_strike: bool:
	get:
		return raw["is_on_strike"]

## They have a wish that waits for an answer.
var is_wishing: bool:
	get:
		return raw["is_wishing"]

## A rival of theirs is in their crew.
var is_beside_rival: bool:
	get:
		return raw["is_beside_rival"]

## They are out on an expedition.
var is_away: bool:
	get:
		return raw["is_away"]

## They are an adult with no job.
var is_idle: bool:
	get:
		return raw["is_idle"]

## Automatic staffing leaves them alone.
var is_pinned: bool:
	get:
		return raw["is_pinned"]

## They are walking, or riding the lift.
var is_travelling: bool:
	get:
		return raw["is_travelling"]

var night_shift: bool:
	get:
		return raw["night_shift"]

## What they are doing, or are on the way to do.
var activity: String:
	get:
		return raw["activity"]

## Where they are now.
var cell: Vector2i:
	get:
		return raw["cell"]

## The room where they work or study.
var job: RoomReport:
	get:
		if not job and raw.get("job"):
			job = RoomReport.new(raw["job"])
		return job


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SurfaceReport
extends RefCounted
## What shows above ground.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var season: String:
	get:
		return raw.get("season", "")
var has_season: bool:
	get:
		return "season" in raw

var storm: String:
	get:
		return raw.get("storm", "")
var has_storm: bool:
	get:
		return "storm" in raw

## Which day of the long winter it is, or 0 outside it.
var long_winter: int:
	get:
		return raw["long_winter"]

## The door's level, from 1.
var door: int:
	get:
		return raw["door"]

## The faction whose trader is here.
var trader: String:
	get:
		return raw.get("trader", "")
var has_trader: bool:
	get:
		return "trader" in raw

## How many stages of the great project stand.
var built: int:
	get:
		return raw["built"]

## How much of the next stage has been delivered, from 0 to 1.
var share: float:
	get:
		return raw["share"]

## A load is on its way up to the project.
var is_loading: bool:
	get:
		return raw["is_loading"]

## The finished project is being charged.
var is_charging: bool:
	get:
		return raw["is_charging"]

## How far it has been charged, from 0 to 1.
var charge: float:
	get:
		return raw["charge"]

## How many names are on the memorial.
var graves: int:
	get:
		return raw["graves"]

## The ending that the vault has won.
var ending: String:
	get:
		return raw.get("ending", "")
var has_ending: bool:
	get:
		return "ending" in raw


func _init(fields: Dictionary) -> void:
	raw = fields

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name EffectReport
extends RefCounted
## One thing that a kind of room does. An amount is for one cell, and a rate is for one day.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## It makes this much of a resource.
const MAKES: String = "makes"
## It uses this much of a resource, and stops without it.
const USES: String = "uses"
## It adds this to the most of a resource that the vault can hold.
const STORES: String = "stores"
## It has this many beds, seats or sickbeds, and adds [code]mood[/code] to whoever uses one.
const HOSTS: String = "hosts"
## It teaches this many students, whose skill gains [code]points[/code].
const TRAINS: String = "trains"
## It draws this many visitors.
const SIGNAL: String = "signal"
## It makes this many points of research.
const RESEARCH: String = "research"
## It does this much work on items.
const CRAFTING: String = "crafting"
## Its crew guards the door, and strikes harder there by this percentage.
const GUARD: String = "guard"
## It lets this many dwellers be out on expeditions at once.
const EXPEDITIONS: String = "expeditions"
## It has a terminal, and a record set there adds this to everyone's mood.
const TERMINAL: String = "terminal"
## It does this much hauling for the great project.
const HAULING: String = "hauling"
## It adds this to a field, or below zero takes it, and that spreads to the cells around.
const EMITS: String = "emits"
const ALL: Array[String] = [
	MAKES,
	USES,
	STORES,
	HOSTS,
	TRAINS,
	SIGNAL,
	RESEARCH,
	CRAFTING,
	GUARD,
	EXPEDITIONS,
	TERMINAL,
	HAULING,
	EMITS,
]

## The dictionary that the extension gave.
var raw: Dictionary

## One of this class's constants.
var type: String:
	get:
		return raw["type"]

## In [code]makes[/code], [code]uses[/code], [code]stores[/code].
var resource: String:
	get:
		return raw["resource"]
var has_resource: bool:
	get:
		return "resource" in raw

## In [code]makes[/code], [code]uses[/code], [code]stores[/code], [code]hosts[/code], [code]trains[/code], [code]signal[/code], [code]research[/code], [code]crafting[/code], [code]guard[/code], [code]expeditions[/code], [code]terminal[/code], [code]hauling[/code], [code]emits[/code].
var amount: float:
	get:
		return raw["amount"]
var has_amount: bool:
	get:
		return "amount" in raw

## In [code]hosts[/code].
var activity: String:
	get:
		return raw["activity"]
var has_activity: bool:
	get:
		return "activity" in raw

## In [code]hosts[/code].
var mood: int:
	get:
		return raw["mood"]
var has_mood: bool:
	get:
		return "mood" in raw

## In [code]trains[/code].
var points: float:
	get:
		return raw["points"]
var has_points: bool:
	get:
		return "points" in raw

## In [code]emits[/code].
var field: String:
	get:
		return raw["field"]
var has_field: bool:
	get:
		return "field" in raw


func _init(fields: Dictionary) -> void:
	raw = fields


## Reads only the type, which is cheaper than making an object.
static func type_of(fields: Dictionary) -> String:
	return fields["type"]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsEvent
extends RefCounted
## Something that happened in one turn in the ruins. [code]foe[/code] is a foe's id.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The hero stepped to a tile.
const WALKED: String = "walked"
## The hero threw a knife, which stopped at [code]to[/code].
const THREW: String = "threw"
## A foe was hit: by the hero's hand or knife, or else by [code]cause[/code]. With no health [code]left[/code], it is dead.
const HIT: String = "hit"
## The hero's knife bounced off an armoured foe.
const BOUNCED: String = "bounced"
## The hero used a flare, smoke or a trap.
const USED: String = "used"
## The hero made a choice in the level's story.
const CHOSE: String = "chose"
## The hero reached a new level of experience.
const GREW: String = "grew"
## The hero picked something up.
const TOOK: String = "took"
## A foe has come into sight.
const SPOTTED: String = "spotted"
## A foe stepped to a tile.
const CREPT: String = "crept"
## A foe hit the hero, who lost this much [code]armour[/code] and [code]health[/code].
const HURT: String = "hurt"
## A hazard or a blast hurt the hero, who lost this much [code]armour[/code] and [code]health[/code].
const HARMED: String = "harmed"
## A foe will shoot, charge, howl or burst on its next turn.
const READIED: String = "readied"
## A gunner's shot stopped at [code]to[/code].
const FIRED: String = "fired"
## A ram charged to a tile. Unless it [code]hits[/code] somebody, it is dazed.
const CHARGED: String = "charged"
## A lurker sprang to a tile beside the hero.
const LEAPT: String = "leapt"
## A siren called the foes around it.
const HOWLED: String = "howled"
## A fuse or a canister burst, over its tile and the eight around it.
const BURST: String = "burst"
## The run is over.
const ENDED: String = "ended"
const ALL: Array[String] = [
	WALKED,
	THREW,
	HIT,
	BOUNCED,
	USED,
	CHOSE,
	GREW,
	TOOK,
	SPOTTED,
	CREPT,
	HURT,
	HARMED,
	READIED,
	FIRED,
	CHARGED,
	LEAPT,
	HOWLED,
	BURST,
	ENDED,
]

## The dictionary that the extension gave.
var raw: Dictionary

## One of this class's constants.
var type: String:
	get:
		return raw["type"]

## In [code]walked[/code], [code]threw[/code], [code]crept[/code], [code]fired[/code], [code]charged[/code], [code]leapt[/code].
var to: Vector2i:
	get:
		return raw["to"]
var has_to: bool:
	get:
		return "to" in raw

## In [code]threw[/code], [code]charged[/code].
var hits: bool:
	get:
		return raw["hits"]
var has_hits: bool:
	get:
		return "hits" in raw

## In [code]hit[/code], [code]bounced[/code], [code]spotted[/code], [code]crept[/code], [code]hurt[/code], [code]readied[/code], [code]fired[/code], [code]charged[/code], [code]leapt[/code], [code]howled[/code].
var foe: int:
	get:
		return raw["foe"]
var has_foe: bool:
	get:
		return "foe" in raw

## In [code]hit[/code], [code]spotted[/code], [code]hurt[/code], [code]readied[/code].
var breed: String:
	get:
		return raw["breed"]
var has_breed: bool:
	get:
		return "breed" in raw

## In [code]hit[/code], [code]bounced[/code], [code]took[/code], [code]fired[/code], [code]howled[/code], [code]burst[/code].
var at: Vector2i:
	get:
		return raw["at"]
var has_at: bool:
	get:
		return "at" in raw

## In [code]hit[/code].
var damage: int:
	get:
		return raw["damage"]
var has_damage: bool:
	get:
		return "damage" in raw

## In [code]hit[/code].
var left: int:
	get:
		return raw["left"]
var has_left: bool:
	get:
		return "left" in raw

## In [code]hit[/code], [code]harmed[/code].
var cause: String:
	get:
		return raw.get("cause", "")
var has_cause: bool:
	get:
		return "cause" in raw

## In [code]used[/code], [code]took[/code].
var thing: String:
	get:
		return raw["thing"]
var has_thing: bool:
	get:
		return "thing" in raw

## In [code]chose[/code].
var choice: int:
	get:
		return raw["choice"]
var has_choice: bool:
	get:
		return "choice" in raw

## In [code]grew[/code].
var level: int:
	get:
		return raw["level"]
var has_level: bool:
	get:
		return "level" in raw

## In [code]hurt[/code].
var side: String:
	get:
		return raw["side"]
var has_side: bool:
	get:
		return "side" in raw

## In [code]hurt[/code], [code]harmed[/code].
var armour: int:
	get:
		return raw["armour"]
var has_armour: bool:
	get:
		return "armour" in raw

## In [code]hurt[/code], [code]harmed[/code].
var health: int:
	get:
		return raw["health"]
var has_health: bool:
	get:
		return "health" in raw

## In [code]ended[/code].
var outcome: String:
	get:
		return raw["outcome"]
var has_outcome: bool:
	get:
		return "outcome" in raw


func _init(fields: Dictionary) -> void:
	raw = fields


## Reads only the type, which is cheaper than making an object.
static func type_of(fields: Dictionary) -> String:
	return fields["type"]

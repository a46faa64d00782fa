# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsAction
extends Object
## What the hero does in one turn.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## Steps that way, or strikes whoever is there.
const GO: String = "go"
## Throws a knife that way.
const THROW: String = "throw"
## Lets the foes take their turn.
const WAIT: String = "wait"
## Leaves the level without winning it.
const TURN_BACK: String = "turn_back"
## Lights a flare, which dazes every foe in sight.
const FLARE: String = "flare"
## Lets off smoke, in which no foe sees the hero until the hero strikes or throws.
const SMOKE: String = "smoke"
## Sets a trap on the tile ahead, or else on the hero's own.
const TRAP: String = "trap"
## Makes a choice, numbered from 0, in the story whose room the hero stands in.
const CHOOSE: String = "choose"
const ALL: Array[String] = [
	GO,
	THROW,
	WAIT,
	TURN_BACK,
	FLARE,
	SMOKE,
	TRAP,
	CHOOSE,
]


## Steps that way, or strikes whoever is there.
static func go(way: String) -> Dictionary:
	return {"type": "go", "way": way}


## Throws a knife that way.
static func throw(way: String) -> Dictionary:
	return {"type": "throw", "way": way}


## Lets the foes take their turn.
static func wait() -> Dictionary:
	return {"type": "wait"}


## Leaves the level without winning it.
static func turn_back() -> Dictionary:
	return {"type": "turn_back"}


## Lights a flare, which dazes every foe in sight.
static func flare() -> Dictionary:
	return {"type": "flare"}


## Lets off smoke, in which no foe sees the hero until the hero strikes or throws.
static func smoke() -> Dictionary:
	return {"type": "smoke"}


## Sets a trap on the tile ahead, or else on the hero's own.
static func trap() -> Dictionary:
	return {"type": "trap"}


## Makes a choice, numbered from 0, in the story whose room the hero stands in.
static func choose(way: int) -> Dictionary:
	return {"type": "choose", "way": way}

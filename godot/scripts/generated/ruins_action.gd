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
const ALL: Array[String] = [
	GO,
	THROW,
	WAIT,
	TURN_BACK,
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

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ActivityCode
extends Object
## What a dweller is doing, or is on the way to do.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const IDLE: String = "idle"
const WORK: String = "work"
const TRAIN: String = "train"
const PLAY: String = "play"
const EAT: String = "eat"
const REST: String = "rest"
const SLEEP: String = "sleep"
const HEAL: String = "heal"
const FIGHT: String = "fight"
const EXPLORE: String = "explore"
## They are at their post, and refuse to work.
const STRIKE: String = "strike"
## They are at a funeral, outside the door.
const MOURN: String = "mourn"
const ALL: Array[String] = [
	IDLE,
	WORK,
	TRAIN,
	PLAY,
	EAT,
	REST,
	SLEEP,
	HEAL,
	FIGHT,
	EXPLORE,
	STRIKE,
	MOURN,
]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DirectionCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const NORTH: String = "north"
const EAST: String = "east"
const SOUTH: String = "south"
const WEST: String = "west"
const ALL: Array[String] = [
	NORTH,
	EAST,
	SOUTH,
	WEST,
]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SpreadCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const UP: String = "up"
const DOWN: String = "down"
const CABLE: String = "cable"
const VENTS: String = "vents"
const CONTACT: String = "contact"
## It comes through the door, and moves instead of multiplying.
const MARCH: String = "march"
const ALL: Array[String] = [
	UP,
	DOWN,
	CABLE,
	VENTS,
	CONTACT,
	MARCH,
]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SlotCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const TOOL: String = "tool"
const WEAPON: String = "weapon"
const OUTFIT: String = "outfit"
const ALL: Array[String] = [
	TOOL,
	WEAPON,
	OUTFIT,
]

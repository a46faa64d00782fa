# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name StanceCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const HOSTILE: String = "hostile"
const NEUTRAL: String = "neutral"
const FRIENDLY: String = "friendly"
const ALL: Array[String] = [
	HOSTILE,
	NEUTRAL,
	FRIENDLY,
]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GameOutcomeCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const WON: String = "won"
const DEPOSED: String = "deposed"
## Nobody was left.
const DIED: String = "died"
## The scenario's [code]lose[/code] came true.
const FAILED: String = "failed"
const ALL: Array[String] = [
	WON,
	DEPOSED,
	DIED,
	FAILED,
]

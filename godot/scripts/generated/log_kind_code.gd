# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name LogKindCode
extends Object
## What a line of a cartridge's log is.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const MESSAGE: String = "message"
const HINT: String = "hint"
const ERROR: String = "error"
const ALL: Array[String] = [
	MESSAGE,
	HINT,
	ERROR,
]

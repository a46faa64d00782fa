# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name VerdictCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const BEATEN: String = "beaten"
const ENDURED: String = "endured"
const PAID_OFF: String = "paid_off"
const ALL: Array[String] = [
	BEATEN,
	ENDURED,
	PAID_OFF,
]

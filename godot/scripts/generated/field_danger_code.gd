# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FieldDangerCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const LOW: String = "low"
const HIGH: String = "high"
const ALL: Array[String] = [
	LOW,
	HIGH,
]

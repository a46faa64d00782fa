# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SexCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const FEMALE: String = "female"
const MALE: String = "male"
const ALL: Array[String] = [
	FEMALE,
	MALE,
]

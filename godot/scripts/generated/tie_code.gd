# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TieCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const PARTNER: String = "partner"
const FRIEND: String = "friend"
const RIVAL: String = "rival"
const PARENT: String = "parent"
const CHILD: String = "child"
const ALL: Array[String] = [
	PARTNER,
	FRIEND,
	RIVAL,
	PARENT,
	CHILD,
]

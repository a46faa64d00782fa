# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SideCode
extends Object
## Where a neighbour of the hero stands.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const FRONT: String = "front"
const FLANK: String = "flank"
const BACK: String = "back"
const ALL: Array[String] = [
	FRONT,
	FLANK,
	BACK,
]

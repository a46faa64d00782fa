# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name BreedCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## Circles round to the hero's back. It strikes from the front only when cornered.
const COWARD: String = "coward"
## Comes from the front, and never strikes in the back.
const BRAVE: String = "brave"
## Stands still, and strikes whoever is beside it.
const PASSIVE: String = "passive"
const ALL: Array[String] = [
	COWARD,
	BRAVE,
	PASSIVE,
]

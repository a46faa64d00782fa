# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsOutcomeCode
extends Object
## How a run in the ruins ended.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const WON: String = "won"
const DIED: String = "died"
const TURNED_BACK: String = "turned_back"
const ALL: Array[String] = [
	WON,
	DIED,
	TURNED_BACK,
]

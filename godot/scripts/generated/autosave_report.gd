# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AutosaveReport
extends SaveReport
## What an autosave holds.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The file's size in bytes.
var size: int:
	get:
		return raw["size"]

## The number of the act whose start it holds. Such an autosave is kept for good.
var act: int:
	get:
		return raw.get("act", 0)
var has_act: bool:
	get:
		return "act" in raw

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AutosaveReport
extends SaveReport
## What an autosave holds.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")

## The file's size in bytes.
var size: int:
	get:
		return raw["size"]

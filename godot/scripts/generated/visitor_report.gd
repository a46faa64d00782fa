# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name VisitorReport
extends DwellerReport
## Somebody who waits at the door.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The story of their past.
var story: Dictionary:
	get:
		return raw.get("story", {})
var has_story: bool:
	get:
		return "story" in raw

## Until they give up and leave.
var hours_left: float:
	get:
		return raw["hours_left"]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name SaveReports
extends Object
## Reads what the saves hold.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method SaveService.slot_info].
static func slot_info(saves: SaveService, slot: int) -> SaveReport:
	var typed: SaveReport = SaveReport.new(saves.slot_info(slot))
	return typed


## The result of [method SaveService.autosave_info].
static func autosave_info(saves: SaveService, autosave: String) -> AutosaveReport:
	var typed: AutosaveReport = AutosaveReport.new(saves.autosave_info(autosave))
	return typed

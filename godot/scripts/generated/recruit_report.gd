# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RecruitReport
extends DwellerReport
## A dweller who could be sent against the incident.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## How hard they would hit it.
var might: SumReport:
	get:
		if not might and raw.get("might"):
			might = SumReport.new(raw["might"])
		return might

## Those of their items that help against it.
var useful_gear: Array[String]:
	get:
		if useful_gear.is_empty():
			useful_gear.assign(raw["useful_gear"])
		return useful_gear

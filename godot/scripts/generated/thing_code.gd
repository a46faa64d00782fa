# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ThingCode
extends Object
## The first six are for use in the ruins. The rest are finds: they are only carried, and mean what the caller makes of them.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const KNIFE: String = "knife"
const PLATE: String = "plate"
const BANDAGE: String = "bandage"
const FLARE: String = "flare"
const SMOKE: String = "smoke"
const TRAP: String = "trap"
const SALVAGE: String = "salvage"
const MEDICINE: String = "medicine"
const GEAR: String = "gear"
const PAPERS: String = "papers"
const SURVIVOR: String = "survivor"
const ALL: Array[String] = [
	KNIFE,
	PLATE,
	BANDAGE,
	FLARE,
	SMOKE,
	TRAP,
	SALVAGE,
	MEDICINE,
	GEAR,
	PAPERS,
	SURVIVOR,
]

# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AbilityCode
extends Object
## A rule that a discovery changes. [code]docs/designers/campaign-data.md[/code] describes each.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const SEALING: String = "sealing"
const REMOTE_TRADE: String = "remote_trade"
const PARLEY: String = "parley"
const FREE_MOVES: String = "free_moves"
const HOME_CARE: String = "home_care"
const QUIET_WALLS: String = "quiet_walls"
const DRILLING: String = "drilling"
const SELF_SERVICE: String = "self_service"
const SAFE_RUSH: String = "safe_rush"
const REVIVAL: String = "revival"
const FREE_SURVEYS: String = "free_surveys"
const ALL: Array[String] = [
	SEALING,
	REMOTE_TRADE,
	PARLEY,
	FREE_MOVES,
	HOME_CARE,
	QUIET_WALLS,
	DRILLING,
	SELF_SERVICE,
	SAFE_RUSH,
	REVIVAL,
	FREE_SURVEYS,
]

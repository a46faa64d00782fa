# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name AlertKindCode
extends Object
## What an alert is about. Alerts that are equally urgent are listed in this order.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## Dwellers go without a resource.
const DEPRIVED: String = "deprived"
## A stock will soon be empty.
const RUNNING_OUT: String = "running_out"
## Rooms have stopped for lack of power.
const DARK: String = "dark"
## Rooms lack something other than power.
const STALLED: String = "stalled"
## A field, such as warmth, is harming dwellers.
const EXPOSED: String = "exposed"
## On the forecast's worst day, a field would harm dwellers or badly slow rooms.
const EXPOSURE_AHEAD: String = "exposure_ahead"
## Discontent has come to a demand, which has a deadline.
const DEMAND: String = "demand"
## Dwellers are near a breaking point.
const STRAINED: String = "strained"
## Dwellers are low on health.
const WEAK: String = "weak"
## Dwellers are ill.
const ILL: String = "ill"
## Dwellers have no bed.
const HOMELESS: String = "homeless"
## Visitors wait at the door.
const VISITORS: String = "visitors"
## Adults have no job.
const IDLE: String = "idle"
## Workplaces have no crew.
const UNSTAFFED: String = "unstaffed"
## Dwellers are low on mood.
const UNHAPPY: String = "unhappy"
## Discontent is high.
const DISCONTENT: String = "discontent"
## Dwellers have made wishes.
const WISH: String = "wish"
## No room makes the currency.
const NO_INCOME: String = "no_income"
## The currency's store is full.
const OVERFLOWING: String = "overflowing"
## An incident is going on, or is seen coming.
const INCIDENT: String = "incident"
## A decision waits for an answer.
const DECISION: String = "decision"
## A storm is in the forecast.
const STORM: String = "storm"
## A trader is here.
const TRADER: String = "trader"
## Machines are due for servicing.
const WORN: String = "worn"
## A laboratory has no subject.
const RESEARCH: String = "research"
## A load can go up to the great project.
const PROJECT: String = "project"
## The stage of the great project waits for a design to be chosen.
const CHOICE: String = "choice"
## The great project can be charged, or is charged and waits for the switch.
const SWITCH: String = "switch"
## Rooms that pay only on a deposit stand on none.
const SPENT_SEAM: String = "spent_seam"
## The winter will soon end a faction.
const NEIGHBOUR: String = "neighbour"
## A law can be passed, and the vault has none.
const CHARTER: String = "charter"
const ALL: Array[String] = [
	DEPRIVED,
	RUNNING_OUT,
	DARK,
	STALLED,
	EXPOSED,
	EXPOSURE_AHEAD,
	DEMAND,
	STRAINED,
	WEAK,
	ILL,
	HOMELESS,
	VISITORS,
	IDLE,
	UNSTAFFED,
	UNHAPPY,
	DISCONTENT,
	WISH,
	NO_INCOME,
	OVERFLOWING,
	INCIDENT,
	DECISION,
	STORM,
	TRADER,
	WORN,
	RESEARCH,
	PROJECT,
	CHOICE,
	SWITCH,
	SPENT_SEAM,
	NEIGHBOUR,
	CHARTER,
]

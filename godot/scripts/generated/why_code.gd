# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WhyCode
extends Object
## Where a term comes from. [code]Explanation.TERMS[/code] has a phrase for each.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const BASE: String = "base"
const WIDTH: String = "width"
const LEVEL: String = "level"
const SITE: String = "site"
const NEIGHBOUR: String = "neighbour"
const LIMIT: String = "limit"
const EFFICIENCY: String = "efficiency"
const CREW: String = "crew"
const HALTED: String = "halted"
const UPKEEP: String = "upkeep"
const RATIONS: String = "rations"
const SALVAGE: String = "salvage"
const PATIENTS: String = "patients"
const GROWTH: String = "growth"
const DIGGING: String = "digging"
const MOVING: String = "moving"
const REFUND: String = "refund"
const WEAR: String = "wear"
const STRAIN: String = "strain"
const SKILL: String = "skill"
const EXPERIENCE: String = "experience"
const MOOD: String = "mood"
const HEALTH: String = "health"
const OVERWORK: String = "overwork"
const ILLNESS: String = "illness"
const TOUGHNESS: String = "toughness"
const RECOVERY: String = "recovery"
const SLEEP: String = "sleep"
const NO_BED: String = "no_bed"
const DARK_HOME: String = "dark_home"
const MEAL: String = "meal"
const LEISURE: String = "leisure"
const IDLENESS: String = "idleness"
const NIGHT_SHIFT: String = "night_shift"
const FRIENDS: String = "friends"
const PARTNER: String = "partner"
const GRIEF: String = "grief"
const RECORD: String = "record"
const CROWDING: String = "crowding"
const FEW_DWELLERS: String = "few_dwellers"
const UNATTENDED: String = "unattended"
const TRAITS: String = "traits"
const WEALTH: String = "wealth"
const DIFFICULTY: String = "difficulty"
const PRESSURE: String = "pressure"
const WORN: String = "worn"
const UNSTORED: String = "unstored"
const ENMITY: String = "enmity"
const DETERRENCE: String = "deterrence"
const DEPTH: String = "depth"
const WEATHER: String = "weather"
const DOOR: String = "door"
const INSULATION: String = "insulation"
const RIVALS: String = "rivals"
const STRIKE: String = "strike"
const AGAINST_LAW: String = "against_law"
## The term's own name explains it, such as that of a kind of room, a trait or a need.
const NAMED: String = "named"
## What a moment of their life has left. For the whole vault, it has no name.
const FEELING: String = "feeling"
## A partner, friends and relatives in the crew.
const CLOSE_ONES: String = "close_ones"
## They are for the law that it names. For the whole vault, it has no name.
const FOR_LAW: String = "for_law"
const ALL: Array[String] = [
	BASE,
	WIDTH,
	LEVEL,
	SITE,
	NEIGHBOUR,
	LIMIT,
	EFFICIENCY,
	CREW,
	HALTED,
	UPKEEP,
	RATIONS,
	SALVAGE,
	PATIENTS,
	GROWTH,
	DIGGING,
	MOVING,
	REFUND,
	WEAR,
	STRAIN,
	SKILL,
	EXPERIENCE,
	MOOD,
	HEALTH,
	OVERWORK,
	ILLNESS,
	TOUGHNESS,
	RECOVERY,
	SLEEP,
	NO_BED,
	DARK_HOME,
	MEAL,
	LEISURE,
	IDLENESS,
	NIGHT_SHIFT,
	FRIENDS,
	PARTNER,
	GRIEF,
	RECORD,
	CROWDING,
	FEW_DWELLERS,
	UNATTENDED,
	TRAITS,
	WEALTH,
	DIFFICULTY,
	PRESSURE,
	WORN,
	UNSTORED,
	ENMITY,
	DETERRENCE,
	DEPTH,
	WEATHER,
	DOOR,
	INSULATION,
	RIVALS,
	STRIKE,
	AGAINST_LAW,
	NAMED,
	FEELING,
	CLOSE_ONES,
	FOR_LAW,
]

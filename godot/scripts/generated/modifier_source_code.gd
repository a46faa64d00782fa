# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ModifierSourceCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const WEATHER: String = "weather"
const FACTION: String = "faction"
const DECREE: String = "decree"
const DECISION: String = "decision"
const PROJECT: String = "project"
const ACT: String = "act"
const DISCOVERY: String = "discovery"
const LAW: String = "law"
const SCENARIO: String = "scenario"
const RISING: String = "rising"
const WORLD_TRAIT: String = "world_trait"
const ALL: Array[String] = [
	WEATHER,
	FACTION,
	DECREE,
	DECISION,
	PROJECT,
	ACT,
	DISCOVERY,
	LAW,
	SCENARIO,
	RISING,
	WORLD_TRAIT,
]

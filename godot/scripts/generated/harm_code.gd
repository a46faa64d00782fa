# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HarmCode
extends Object
## What did damage, when it was not a blow between the hero and a foe.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const SPIKES: String = "spikes"
const STEAM: String = "steam"
const BLAST: String = "blast"
const SNARE: String = "snare"
const SHOT: String = "shot"
const RAM: String = "ram"
const ALL: Array[String] = [
	SPIKES,
	STEAM,
	BLAST,
	SNARE,
	SHOT,
	RAM,
]

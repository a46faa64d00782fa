# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name HazardCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## Hurts whoever steps on it.
const SPIKES: String = "spikes"
## Scalds whoever stands on it, on every fourth turn.
const VENT: String = "vent"
## Bursts when a knife, a shot, a ram or another blast reaches it.
const CANISTER: String = "canister"
## A trap that has been set. It hurts and holds the first foe that steps on it.
const SNARE: String = "snare"
const ALL: Array[String] = [
	SPIKES,
	VENT,
	CANISTER,
	SNARE,
]

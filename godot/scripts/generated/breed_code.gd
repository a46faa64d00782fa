# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name BreedCode
extends Object

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## Circles round to the hero's back. It strikes from the front only when cornered.
const COWARD: String = "coward"
## Comes from the front, and never strikes in the back.
const BRAVE: String = "brave"
## Stands still, and strikes whoever is beside it.
const PASSIVE: String = "passive"
## Aims along a row or a column, shoots on its next turn, and reloads.
const GUNNER: String = "gunner"
## Aims, and then charges until it meets something. A wall dazes it.
const RAM: String = "ram"
## Stands still, and calls the foes around it to the hero.
const SIREN: String = "siren"
## Lies hidden, and springs at a hero who comes near.
const LURKER: String = "lurker"
## Runs up, lights itself and bursts. It also bursts when it is destroyed.
const FUSE: String = "fuse"
## Knives bounce off it. It acts only on every second turn.
const ARMOURED: String = "armoured"
const ALL: Array[String] = [
	COWARD,
	BRAVE,
	PASSIVE,
	GUNNER,
	RAM,
	SIREN,
	LURKER,
	FUSE,
	ARMOURED,
]

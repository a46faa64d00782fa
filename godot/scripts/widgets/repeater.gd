class_name Repeater
extends RefCounted
## Times the repeats of an action that is held down.

## How far a stick must come back to count as let go.
const REST: float = 0.3

## Seconds before the first repeat, and between the later ones.
var delay: float = 0.35
var interval: float = 0.1
## Empty while nothing is held.
var action: String = ""

var _wait: float = 0.0
var _is_fresh: bool = false


func hold(held: String) -> void:
	action = held
	_wait = delay
	_is_fresh = true


func is_held() -> bool:
	return action != "" and Input.get_action_raw_strength(action) > REST


## Call it once a frame.
func is_due(delta: float) -> bool:
	if not is_held():
		action = ""
	# The frame of the press had passed before it, and a slow one would turn a tap into two.
	_wait -= 0.0 if _is_fresh else minf(delta, interval)
	_is_fresh = false
	if not action or _wait > 0.0:
		return false
	_wait = interval
	return true

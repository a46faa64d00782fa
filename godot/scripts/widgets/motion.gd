class_name Motion
extends Object
## The reduced-motion setting, for whatever slides, shakes, blinks or flies.


static func is_reduced() -> bool:
	# The editor's preview asks too, and has no settings.
	return not Engine.is_editor_hint() and GameSettings.get_value("reduced_motion")


## How long a flourish of [param seconds] should take: no time at all if motion is reduced.
static func time(seconds: float) -> float:
	return 0.0 if is_reduced() else seconds

class_name Shot
extends RefCounted
## One view of a [CameraSequence].

## What it shows, in world coordinates. An empty one is the player's own view.
var area: Rect2
## Seconds that the camera takes to get there, and then seconds that it stays.
var travel: float
var hold: float
## Already translated, or empty.
var caption: String


func _init(shown: Rect2, travel_time: float, hold_time: float, text: String = "") -> void:
	area = shown
	travel = travel_time
	hold = hold_time
	caption = text

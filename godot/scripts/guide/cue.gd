class_name Cue
extends RefCounted
## What the [Guide] says and points at, at one moment.

var icon: Texture2D
## What the whole game is about. Only the first card has it.
var aim: String
## What the step is for.
var reason: String
## What to do next, with the device last used.
var action: String
## Each is a [Control], a [Rect2] of the world, or a dweller's id. The arrow goes to the first.
var targets: Array = []


func ask(text: String, at: Array = []) -> void:
	action = text
	targets = at.filter(func(target: Variant) -> bool: return target != null)

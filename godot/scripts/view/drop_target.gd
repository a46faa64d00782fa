class_name DropTarget
extends RefCounted
## A room, or the ground at the door, on which a dragged dweller can be dropped.

## In world coordinates.
var area: Rect2
## What the dweller would do there.
var text: String
## Every job is taken, so the dweller would swap with somebody.
var is_full: bool


func _init(its_area: Rect2, its_text: String, is_it_full: bool) -> void:
	area = its_area
	text = its_text
	is_full = is_it_full

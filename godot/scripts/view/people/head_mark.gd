@tool
class_name HeadMark
extends Sprite2D
## The sign over a [Walker]'s head.

@export var ill: Texture2D
@export var idle: Texture2D
@export var sad: Texture2D
@export var sleep: Texture2D


func show_for(walker: Walker) -> void:
	var is_lying: bool = walker.pose == Figure.Pose.LIE
	var mark: Texture2D = null
	if walker.has(VaultPeople.ILL):
		mark = ill
	elif is_lying:
		mark = sleep if walker.id % 2 == 0 else null
	elif walker.has(VaultPeople.FOR_FIGHT):
		mark = null
	elif walker.has(VaultPeople.IDLE):
		mark = idle
	elif walker.mood == Figure.Mood.SAD:
		mark = sad
	texture = Atlas.of(mark)
	visible = mark != null
	position.y = -walker.height() - (0.0 if is_lying else 8.0)

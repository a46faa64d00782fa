@tool
class_name HeadMark
extends Sprite2D
## The sign over a [Walker]'s head.

## The flags on which the sign depends.
const FLAGS: int = (
	VaultPeople.ILL
	| VaultPeople.IDLE
	| VaultPeople.FOR_FIGHT
	| VaultPeople.FOR_STRIKE
	| VaultPeople.FOR_FUNERAL
	| VaultPeople.STRAINED
	| VaultPeople.WISHING
)

@export var ill: Texture2D
@export var idle: Texture2D
@export var sad: Texture2D
@export var sleep: Texture2D
@export var strike: Texture2D
@export var strain: Texture2D
@export var wish: Texture2D


func show_for(walker: Walker) -> void:
	var is_lying: bool = walker.pose == Figure.Pose.LIE
	var mark: Texture2D = null
	if walker.has(VaultPeople.ILL):
		mark = ill
	elif is_lying and not walker.has(VaultPeople.STRAINED | VaultPeople.WISHING):
		mark = sleep if walker.id % 2 == 0 else null
	elif walker.has(VaultPeople.FOR_FIGHT | VaultPeople.FOR_FUNERAL):
		mark = null
	elif walker.has(VaultPeople.FOR_STRIKE):
		mark = strike
	elif walker.has(VaultPeople.STRAINED):
		mark = strain
	elif walker.has(VaultPeople.WISHING):
		mark = wish
	elif walker.has(VaultPeople.IDLE):
		mark = idle
	elif walker.mood == Figure.Mood.SAD:
		mark = sad
	texture = Atlas.of(mark)
	visible = mark != null
	position.y = -walker.height() - (0.0 if is_lying else 8.0)

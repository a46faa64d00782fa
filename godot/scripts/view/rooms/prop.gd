@tool
class_name Prop
extends Sprite2D
## A thing in a [RoomScene] that is there only at some levels, or only with power or at work.

enum Shown { ALWAYS, WITH_POWER, AT_WORK }

@export_range(1, 3) var from_level: int = 1
@export_range(1, 3) var to_level: int = 3
## Light and screens need power. Steam and sparks need work.
@export var shown: Shown = Shown.ALWAYS

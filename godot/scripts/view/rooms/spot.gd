@tool
class_name Spot
extends Marker2D
## Where a dweller's feet go in a [RoomScene], or the middle of a mattress. They fill in order.

## The crew works or studies here. Guests sleep, eat, rest or heal.
enum Use { CREW, GUEST }

@export var use: Use = Use.CREW
@export var pose: Figure.Pose = Figure.Pose.OPERATE
@export var faces_left: bool = false
@export_range(1, 3) var from_level: int = 1
@export_range(1, 3) var to_level: int = 3

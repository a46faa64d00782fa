@tool
class_name Spot
extends Marker2D
## A point of a [RoomScene] where a dweller stands, or the middle of a mattress. Spots are taken in
## the order of the scene tree.

## The crew works or studies here. Guests sleep, eat, rest or heal.
enum Use { CREW, GUEST }

@export var use: Use = Use.CREW
@export var pose: Figure.Pose = Figure.Pose.OPERATE
@export var faces_left: bool = false
@export_range(1, 3) var from_level: int = 1
@export_range(1, 3) var to_level: int = 3

@tool
class_name IncidentScene
extends Node2D
## The look of one kind of incident: [IncidentLayer]s, laid out in a room one cell wide.

## The colour of the incident's bar and raiders, unless a faction is behind it.
@export_color_no_alpha var color: Color = Color("#de6449")
## What a dweller with no fitting item fights it with.
@export var makeshift: GearLook
## The fighters form a rank on the shaft's side of the room, instead of spreading through it.
@export var has_ranks: bool = false

@tool
class_name FigurePose
extends Resource
## One looping movement of a [Figure].
##
## Each array holds keys that are spread evenly over the loop and joined by a smooth curve. One key
## holds still, and no key means zero. Places are an adult's, measured from the figure's origin.
## Angles are degrees clockwise. [FigureRig] finds the elbows and the knees.

## LYING shows only the head, asleep, and the prop, which is tinted as a blanket.
enum Support { FLOOR, AIR, LYING }

## Seconds that the loop takes.
@export_range(0.1, 10.0) var period: float = 2.0
## A figure costs next to nothing between frames, so a gentle movement should have few.
@export_range(10, 120) var frames_a_second: int = 30
@export var support: Support = Support.FLOOR
## The place that stays put when the body shrinks to a child's, such as the seat.
@export var anchor: Vector2 = Vector2.ZERO

@export_group("Body")
@export var hips: PackedVector2Array
@export var lean: PackedFloat32Array
## The head's angle to the torso.
@export var nod: PackedFloat32Array
## These keys switch, with no curve.
@export var open_mouth: Array[bool] = []
@export var near_hand: PackedVector2Array
@export var far_hand: PackedVector2Array
@export var near_foot: PackedVector2Array
@export var far_foot: PackedVector2Array

@export_group("Slump", "slump_")
## The sad and the ill lean halfway to this, in a pose on the floor.
@export_range(0.0, 45.0, 0.1, "degrees") var slump_lean: float = 15.0
## How much further they hang their heads.
@export_range(0.0, 45.0, 0.1, "degrees") var slump_nod: float = 10.0
## How far their heads and hands sink.
@export var slump_sag: Vector2 = Vector2(0.6, 1.2)

@export_group("Things")
## Is held by its middle in the near hand.
@export var tool: Texture2D
@export var tool_turn: PackedFloat32Array
## Is held by its middle in the far hand, unless it has a path.
@export var prop: Texture2D
@export var prop_path: PackedVector2Array
@export var prop_turn: PackedFloat32Array
## How much taller the prop gets, as a share of its height. From -1 down, it is gone.
@export var prop_swell: PackedFloat32Array


## The place that [param keys] give at [param phase] of the loop, from 0 to 1.
static func place(keys: PackedVector2Array, phase: float) -> Vector2:
	var count: int = keys.size()
	if count < 2:
		return keys[0] if count else Vector2.ZERO
	var key: int = int(phase * count)
	return keys[key].cubic_interpolate(
		keys[(key + 1) % count], keys[key - 1], keys[(key + 2) % count], phase * count - key
	)


## As [method place], for numbers.
static func amount(keys: PackedFloat32Array, phase: float) -> float:
	var count: int = keys.size()
	if count < 2:
		return keys[0] if count else 0.0
	var key: int = int(phase * count)
	var next: float = keys[(key + 1) % count]
	return cubic_interpolate(
		keys[key], next, keys[key - 1], keys[(key + 2) % count], phase * count - key
	)

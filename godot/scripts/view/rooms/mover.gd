@tool
class_name Mover
extends Prop
## A prop that moves while its room works. Its children move with it.

enum Cycle { THERE_AND_BACK, OVER_AND_OVER }

@export var cycle: Cycle = Cycle.THERE_AND_BACK
@export_range(0.1, 30.0, 0.01, "suffix:s") var period: float = 2.0
## How far into its cycle it starts, so that like props don't move in step.
@export_range(0.0, 1.0) var phase: float = 0.0
@export_range(-720.0, 720.0, 0.1, "degrees") var turn: float = 0.0
@export var travel: Vector2 = Vector2.ZERO
## What is added to the scale.
@export var swell: Vector2 = Vector2.ZERO
## How faint it gets: at the far end going there and back, and at both ends otherwise.
@export_range(0.0, 1.0) var fade: float = 0.0

@onready var _position: Vector2 = position
@onready var _rotation: float = rotation
@onready var _scale: Vector2 = scale
@onready var _skew: float = skew
@onready var _alpha: float = modulate.a


func move(time: float) -> void:
	var along: float = fposmod(time / period + phase, 1.0)
	var faint: float
	if cycle == Cycle.THERE_AND_BACK:
		along = 0.5 - 0.5 * cos(along * TAU)
		faint = along
	else:
		faint = 1.0 - sin(along * PI)
	if turn or travel or swell:
		transform = placement(along)
	if fade:
		modulate.a = _alpha * (1.0 - fade * faint)


## Its transform at a point of its path, from 0 to 1.
func placement(along: float) -> Transform2D:
	var angle: float = _rotation + deg_to_rad(turn) * along
	return Transform2D(angle, _scale + swell * along, _skew, _position + travel * along)

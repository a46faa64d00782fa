@tool
class_name Entrance
extends Node2D
## The bunker over the shaft, and its blast door. Its origin is where the shaft meets the ground.

## The levels that the door has pictures for.
const LEVELS: int = 3

## The area of the bunker and the front of the visitors' queue.
@export var area: Rect2 = Rect2(-200.0, -80.0, 336.0, 108.0)
## Seconds that the door stays open after [method open].
@export_range(0.1, 10.0) var open_time: float = 2.0
## Seconds that it takes to rise or fall.
@export_range(0.0, 3.0) var door_time: float = 0.4
## How far the lower leaf rises. The upper one goes half as far.
@export var door_height: float = 54.0

## From 0 when the door is shut to 1 when it is open.
var openness: float = 0.0

var _held: float = 0.0

@onready var _outside: Array[Node2D] = [$Behind, $Door, $Outside]
@onready var _night: Node2D = $Night
@onready var _spill: Node2D = $Spill
@onready var _lower: Node2D = $Door/Lower
@onready var _upper: Node2D = $Door/Upper
@onready var _movers: Array[Node] = find_children("*", "Mover")
@onready var _fireflies: Array[Node] = _night.find_children("*", "Mover")


func open() -> void:
	_held = open_time


## Lets [param delta] seconds pass for the door.
func advance(delta: float) -> void:
	_held = maxf(_held - delta, 0.0)
	var wanted: float = 1.0 if _held > 0.0 else 0.0
	if openness == wanted:
		return
	var time: float = Motion.time(door_time)
	openness = move_toward(openness, wanted, delta / time) if time > 0.0 else wanted
	var eased: float = smoothstep(0.0, 1.0, openness)
	_lower.position.y = -door_height * eased
	_upper.position.y = _lower.position.y / 2.0
	_spill.modulate.a = eased
	_spill.visible = openness > 0.0


## Shows each [Prop] that belongs to the door's [param level].
func show_level(level: int) -> void:
	for part: Node2D in [$Door, $Outside]:
		for prop: Prop in part.find_children("*", "Prop"):
			prop.visible = prop.from_level <= level and mini(level, LEVELS) <= prop.to_level


func show_weather(look: WeatherLook) -> void:
	for firefly: Node2D in _fireflies:
		firefly.visible = maxf(look.barren, look.overcast) < 0.5


func animate(seconds: float) -> void:
	for mover: Mover in _movers:
		mover.move(seconds)


func show_light(daylight: Color, darkness: float) -> void:
	for part: Node2D in _outside:
		part.modulate = daylight
	_night.modulate.a = darkness
	_night.visible = darkness > 0.0

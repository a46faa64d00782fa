@tool
class_name Lift
extends Node2D
## The lift's cars. In the model a car passes every few ticks, which would be a blur. So a car is
## shown only while somebody rides it, or is walking up to the shaft to take it.

signal stopped(at: Vector2)

## From the middle of the shaft to the middle of a lane.
const LANE: float = 24.0

@export var car_scene: PackedScene

@export_group("Empty cars")
## The speed of a car that comes when called.
@export_range(0.05, 2.0, 0.01, "suffix:floors/tick") var haste: float = 0.45
## How long before reaching the shaft somebody calls a car.
@export_range(0.0, 60.0, 0.5, "suffix:ticks") var notice: float = 14.0
## How long a spare car waits before it fades.
@export_range(0.0, 60.0, 0.5, "suffix:ticks") var patience: float = 6.0
## How long a car takes to appear or fade.
@export_range(0.5, 20.0, 0.5, "suffix:ticks") var fade_ticks: float = 2.0

var cars: Array[Car] = []
var is_moving: bool = false

var _grid: VaultGrid
var _frame: WorldFrame
## This frame's requests. Each key is a stop: the x of a lane, and a depth in floors.
var _riders: Dictionary[Vector2, int] = {}
var _calls: Dictionary[Vector2, bool] = {}


class Car:
	var node: Node2D
	var lane: float
	var depth: float
	var rider: int = Selection.NOBODY
	var idle_for: float = 0.0


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	grid.changed.connect(_reset_cars)
	_reset_cars()


## Asks for a car for somebody who is riding, or walking to the shaft. Call it in every frame.
func request(id: int, lane: float, depth: float, is_riding: bool, ticks_left: float) -> void:
	if is_riding:
		_riders.get_or_add(Vector2(roundf(lane), snappedf(depth, 0.01)), id)
	elif ticks_left < notice:
		_calls[Vector2(roundf(lane), depth)] = true


func advance() -> void:
	var free: Array[Car] = cars.duplicate()
	is_moving = _frame.ticks > 0.0 and not _riders.is_empty()
	for stop: Vector2 in _riders:
		var car: Car = _claim_car(free, stop, _riders[stop])
		car.rider = _riders[stop]
		car.depth = stop.y
		car.node.modulate.a = 1.0
	for car: Car in free:
		if car.rider != Selection.NOBODY:
			car.rider = Selection.NOBODY
			car.depth = roundf(car.depth)
			stopped.emit(car.node.position)
	for stop: Vector2 in _calls:
		var car: Car = _claim_car(free, stop, Selection.NOBODY)
		car.depth = move_toward(car.depth, stop.y, haste * _frame.ticks)
		car.node.modulate.a = minf(car.node.modulate.a + _frame.ticks / fade_ticks, 1.0)
	for car: Car in free:
		_idle(car)
	for car: Car in cars:
		car.node.position = Vector2(car.lane, WorldFrame.feet_y(car.depth))
	_riders.clear()
	_calls.clear()


## Removes the cars that are outside the shaft, and gives each lane at least one.
func _reset_cars() -> void:
	var middle: float = (_grid.shaft_column() + 0.5) * WorldFrame.CELL.x
	var floors: int = _grid.size().y
	for car: Car in cars.duplicate():
		if absf(car.lane - middle) > LANE + 1.0 or car.depth >= floors:
			_remove(car)
	for stop: Vector2 in [Vector2(middle - LANE, -1.0), Vector2(middle + LANE, 0.0)]:
		if _count_in(stop.x) == 0:
			_add(stop).node.modulate.a = 1.0


## Takes from [param free] the rider's own car, or else the nearest in the lane, or else adds one.
func _claim_car(free: Array[Car], stop: Vector2, rider: int) -> Car:
	var best: Car = null
	var least: float = INF
	for car: Car in free:
		var is_own: bool = rider != Selection.NOBODY and car.rider == rider
		var distance: float = -1.0 if is_own else absf(car.depth - stop.y)
		if car.lane == stop.x and distance < least:
			best = car
			least = distance
	if not best:
		return _add(stop)
	free.erase(best)
	best.idle_for = 0.0
	return best


func _idle(car: Car) -> void:
	car.idle_for += _frame.ticks
	car.depth = move_toward(car.depth, roundf(car.depth), haste * _frame.ticks)
	var is_spare: bool = car.idle_for > patience and _count_in(car.lane) > 1
	var fade: float = _frame.ticks / fade_ticks
	car.node.modulate.a = move_toward(car.node.modulate.a, 0.0 if is_spare else 1.0, fade)
	if is_spare and car.node.modulate.a == 0.0:
		_remove(car)


func _count_in(lane: float) -> int:
	return cars.filter(func(car: Car) -> bool: return car.lane == lane).size()


func _add(stop: Vector2) -> Car:
	var car: Car = Car.new()
	car.node = car_scene.instantiate()
	car.node.modulate.a = 0.0
	car.lane = stop.x
	car.depth = stop.y
	for part: Sprite2D in car.node.find_children("*", "Sprite2D"):
		part.texture = Atlas.of(part.texture)
	add_child(car.node)
	cars.append(car)
	return car


func _remove(car: Car) -> void:
	cars.erase(car)
	car.node.queue_free()

@tool
class_name RoomView
extends RefCounted
## One room of the model, and the scene that shows it.

## A room that has stopped for any reason but power keeps some of its light.
const DIM: Color = Color(0.76, 0.76, 0.85)
## A bedroom turns its lamps down at night.
const NIGHT: Color = Color(0.7, 0.68, 0.9)

## An entry of [method VaultGrid.room_states].
var state: Dictionary
var id: int
var scene: RoomScene
var cells: Rect2i
var area: Rect2
## What falls on whoever is in it.
var light: Color = Color.WHITE
var is_bedroom: bool = false

var _taken: Dictionary[Spot, bool] = {}


func _init(room: Dictionary, its_scene: RoomScene) -> void:
	var cell: Vector2i = room["cell"]
	var width: int = room["width"]
	state = room
	id = room["id"]
	scene = its_scene
	cells = Rect2i(cell, Vector2i(width, 1))
	area = Cells.rect_of_room(room)
	scene.position = area.position


func can_show(room: Dictionary) -> bool:
	return ["kind", "cell", "width", "level"].all(
		func(key: String) -> bool: return room[key] == state[key]
	)


func show_state(room: Dictionary, has_power: bool) -> void:
	state = room
	scene.show_state(has_power, not has_stopped())


## [param night] is from 0 by day to 1 at night.
func show_light(night: float) -> void:
	if scene.is_lit:
		scene.modulate = (
			DIM if has_stopped() else Color.WHITE.lerp(NIGHT, night * float(is_bedroom))
		)
	light = scene.modulate.lerp(Color.WHITE, 0.25)


func is_down() -> bool:
	return state["down_hours"] > 0.0


## An incident keeps it out of use.
func is_halted() -> bool:
	return state["is_halted"]


func has_stopped() -> bool:
	var is_unmanned: bool = state["jobs"] > 0 and not state["is_wanted"]
	return "lacks" in state or is_down() or is_unmanned or is_halted()


## The first free spot for that use, or null. A bed is taken only to lie in.
func take_spot(use: Spot.Use, is_for_lying: bool) -> Spot:
	for spot: Spot in scene.spots:
		if (
			spot.use == use
			and (spot.pose == Figure.Pose.LIE) == is_for_lying
			and spot not in _taken
		):
			_taken[spot] = true
			return spot
	return null


func leave_spot(spot: Spot) -> void:
	_taken.erase(spot)

@tool
class_name RoomView
extends RefCounted
## One room of the model, and the scene that shows it.

## A room that has stopped for any reason but power keeps some of its light.
const DIM: Color = Color(0.76, 0.76, 0.85)
## A bedroom turns its lamps down at night.
const NIGHT: Color = Color(0.7, 0.68, 0.9)

var state: RoomStateReport
var id: int
var kind: String
var level: int
var scene: RoomScene
var cells: Rect2i
var area: Rect2
## The tint of the people in the room.
var light: Color = Color.WHITE
var is_bedroom: bool = false
## It lacks a resource or a crew, has broken down, or is kept out of use by an incident.
var has_stopped: bool = false
## It is due for servicing.
var is_worn: bool = false
## The ids of the laws that [LawPictures] has hung here, and their pictures.
var laws: PackedStringArray = []
var law_pictures: Array[Sprite2D] = []

var _taken: Dictionary[Spot, bool] = {}
## The parts of the state that are drawn, as they last were.
var _look: Array = []


func _init(room: RoomStateReport, its_scene: RoomScene) -> void:
	state = room
	id = room.id
	kind = room.kind
	level = room.level
	scene = its_scene
	cells = Rect2i(room.cell, Vector2i(room.width, 1))
	area = Cells.rect_of_room(room)
	scene.position = area.position


## Whether the scene still fits [param room], which may have been rebuilt, merged or moved.
func can_show(room: RoomReport) -> bool:
	var is_in_place: bool = room.cell == cells.position and room.width == cells.size.x
	return is_in_place and room.kind == kind and room.level == level


## Returns whether anything that is drawn of the room has changed.
func show_state(room: RoomStateReport, has_power: bool) -> bool:
	state = room
	var look: Array = [has_power, room.jobs, room.crew.size(), room.lacks, is_down()]
	look += [room.is_wanted, room.is_halted]
	if look == _look and is_worn == room.is_worn:
		return false
	is_worn = room.is_worn
	_look = look
	var is_unmanned: bool = room.jobs > 0 and not room.is_wanted
	has_stopped = room.has_lacks or is_down() or is_unmanned or room.is_halted
	scene.show_state(has_power, not has_stopped)
	return true


## [param night] is from 0 by day to 1 at night.
func show_light(night: float) -> void:
	if scene.is_lit:
		scene.modulate = (
			DIM if has_stopped else Color.WHITE.lerp(NIGHT, night * float(is_bedroom))
		)
	light = scene.modulate.lerp(Color.WHITE, 0.25)


func is_down() -> bool:
	return state.down_hours > 0.0


## Reserves the first free spot for that use, or returns null. A bed is given only for lying.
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

@tool
class_name Memorial
extends Node2D
## The memorial and the graves beside it, which stand once somebody has died. Its origin is on the
## ground, under the stone.

@export var stone: Texture2D
## The graves take these in turn.
@export var markers: Array[Texture2D]
## The foot of each grave, in the order in which they appear. Further deaths add none.
@export var places: PackedVector2Array

var graves: int = 0:
	set(value):
		if value != graves:
			graves = value
			visible = value > 0
			queue_redraw()

@onready var _flame: Mover = $Flame
@onready var _halo: Node2D = $Halo


func _draw() -> void:
	_stand(stone, Vector2.ZERO)
	for index: int in mini(graves, places.size()):
		_stand(markers[index % markers.size()], places[index])


func animate(seconds: float) -> void:
	_flame.move(seconds)


func show_light(daylight: Color, darkness: float) -> void:
	self_modulate = daylight
	_halo.modulate.a = darkness
	_halo.visible = darkness > 0.0


## Whether the stone or a grave is at [param point], which is in this node's coordinates.
func has_point(point: Vector2) -> bool:
	var area: Rect2 = _area_of(stone, Vector2.ZERO)
	for index: int in mini(graves, places.size()):
		area = area.merge(_area_of(markers[index % markers.size()], places[index]))
	return visible and area.has_point(point)


func _stand(picture: Texture2D, foot: Vector2) -> void:
	draw_texture_rect(picture, _area_of(picture, foot), false)


func _area_of(picture: Texture2D, foot: Vector2) -> Rect2:
	return Rect2(foot - picture.get_size() * Vector2(0.5, 1.0), picture.get_size())

@tool
class_name LawPictures
extends Node
## Hangs the picture of each law in force in the rooms that show it. A picture becomes part of its
## room's scene, so it has the room's light, and costs nothing until the laws change.

const PICTURES: String = "res://godot/art/world/laws/%s.svg"
## The distance between the places that are tried along a wall.
const STEP: int = 6
## To cover another law's picture is this many times worse than to cover furniture.
const CROWDING: float = 100.0

@export var rooms: VaultRooms
## The side of a picture on the wall.
@export_range(8.0, 26.0) var size: float = 18.0
## The heights that are tried for a picture's top edge. Of equal places, the earlier is taken.
@export var tops: PackedFloat32Array = [18.0, 28.0]

var _grid: VaultGrid
## For each kind of room, the ids of the laws that it shows.
var _laws: Dictionary[String, PackedStringArray] = {}
## For each kind, width and level, the places that have been found on its wall, the best first.
var _places: Dictionary[Array, Array] = {}


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	grid.changed.connect(_read_laws)
	frame.happened.connect(_on_happened)
	rooms.changed.connect(_follow_rooms)
	_read_laws()


func _on_happened(event: VaultEvent) -> void:
	if event.type == VaultEvent.LAW_CHANGED:
		_read_laws()


func _read_laws() -> void:
	var laws: Dictionary[String, PackedStringArray] = {}
	for id: String in Reports.laws(_grid):
		for kind: String in Reports.data(_grid).charter.laws[id].shown_in:
			laws[kind] = laws.get(kind, PackedStringArray()) + PackedStringArray([id])
	if laws != _laws:
		_laws = laws
		_follow_rooms()


func _follow_rooms() -> void:
	for room: RoomView in rooms.on_screen:
		var laws: PackedStringArray = _laws.get(room.kind, PackedStringArray())
		if laws != room.laws:
			_hang(room, laws)


func _hang(room: RoomView, laws: PackedStringArray) -> void:
	for old: Sprite2D in room.law_pictures:
		old.free()
	room.law_pictures.clear()
	room.laws = laws
	var places: Array = _places_in(room, laws.size())
	for index: int in laws.size():
		var picture: Sprite2D = Sprite2D.new()
		var place: Rect2 = places[index]
		picture.texture = Atlas.of(LandPlan.load_or_default(PICTURES, laws[index]) as Texture2D)
		picture.position = place.get_center()
		picture.scale = place.size / picture.texture.get_size()
		room.scene.add_child(picture)
		room.law_pictures.append(picture)


func _places_in(room: RoomView, count: int) -> Array:
	var places: Array = _places.get_or_add([room.kind, room.cells.size.x, room.level], [])
	if places.size() < count:
		var wall: Rect2 = Shell.BACK.grow_side(SIDE_RIGHT, room.area.size.x - Shell.CELL.x)
		var furniture: Array[Rect2] = _furniture_of(room.scene)
		while places.size() < count:
			places.append(_barest_place(wall, furniture, places))
	return places


## The area of each thing that reaches up to the pictures. Light and steam don't count.
func _furniture_of(scene: RoomScene) -> Array[Rect2]:
	var areas: Array[Rect2] = []
	var lowest: float = Array(tops).max() + size
	var to_room: Transform2D = scene.global_transform.affine_inverse()
	for sprite: Sprite2D in scene.find_children("*", "Sprite2D"):
		var prop: Prop = sprite as Prop
		var area: Rect2 = prop.own_area() if prop else sprite.get_rect()
		area = to_room * sprite.global_transform * area
		if area.position.y < lowest and (not prop or prop.shown == Prop.Shown.ALWAYS):
			areas.append(area)
	return areas


func _barest_place(wall: Rect2, furniture: Array[Rect2], taken: Array) -> Rect2:
	var best: Rect2
	var least: float = INF
	for top: float in tops:
		for left: int in range(wall.position.x + 2.0, wall.end.x - size, STEP):
			var place: Rect2 = Rect2(left, top, size, size)
			var hidden: float = 0.0
			for area: Rect2 in furniture:
				hidden += place.intersection(area).get_area()
			for other: Rect2 in taken:
				hidden += place.grow(2.0).intersection(other).get_area() * CROWDING
			if hidden < least:
				least = hidden
				best = place
	return best

@tool
class_name VaultFrames
extends Node2D
## The steel around each room. It is drawn over the people, who walk behind it between rooms.

@export var rooms: VaultRooms
## Stretched along a room's top and bottom.
@export var beam: Texture2D
@export var post: Texture2D
## The plates on the corners, one for each level.
@export var corners: Array[Texture2D]


func _draw() -> void:
	for room: RoomView in rooms.on_screen:
		_draw_frame(room)


func _ready() -> void:
	Atlas.adopt(self)
	rooms.changed.connect(queue_redraw)


func _draw_frame(room: RoomView) -> void:
	var area: Rect2 = room.area
	var far: Vector2 = area.end - Vector2.ONE * Shell.FRAME
	for left: float in [area.position.x, far.x]:
		draw_texture_rect(post, Rect2(left, area.position.y, Shell.FRAME, area.size.y), false)
	for top: float in [area.position.y, far.y]:
		draw_texture_rect(beam, Rect2(area.position.x, top, area.size.x, Shell.FRAME), false)
	var plate: Texture2D = corners[mini(room.level, corners.size()) - 1]
	var size: Vector2 = plate.get_size()
	for side: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
		var at: Vector2 = area.position + (area.size - size) * side
		draw_texture_rect(plate, Rect2(at, size * (Vector2.ONE - side * 2.0)), false)

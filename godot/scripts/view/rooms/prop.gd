@tool
class_name Prop
extends Sprite2D
## A thing in a [RoomScene] that is there only at some levels, or only with power or at work.

enum Shown { ALWAYS, WITH_POWER, AT_WORK }

@export_range(1, 3) var from_level: int = 1
@export_range(1, 3) var to_level: int = 3
## Light and screens need power. Steam and sparks need work.
@export var shown: Shown = Shown.ALWAYS

var _picture: Texture2D
var _area: Rect2
var _tint: Color


func _draw() -> void:
	if _picture:
		draw_texture_rect(_picture, _area, false, _tint)


## Moves a constant tint from [member modulate] into the drawing's own colour. The Compatibility
## renderer starts a new draw call at each change of the first, but not of the second.
func fix_tint() -> void:
	if modulate == Color.WHITE or get_child_count() > 0 or region_enabled or hframes * vframes > 1:
		return
	_picture = texture
	_area = get_rect()
	_area.size *= Vector2(-1.0 if flip_h else 1.0, -1.0 if flip_v else 1.0)
	_tint = modulate
	texture = null
	modulate = Color.WHITE


## As [method Sprite2D.get_rect], which is empty after [method fix_tint].
func own_area() -> Rect2:
	return Rect2(_area.position, _area.size.abs()) if _picture else get_rect()

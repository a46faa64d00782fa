@tool
class_name Bulkhead
extends IncidentLayer
## The shutter that comes down over a sealed room.

## Repeated along the room. The outbreak is seen through its window.
@export var panel: Texture2D
@export_range(0.05, 3.0, 0.05, "suffix:s") var closing_time: float = 0.45

## From 0, raised, to 1.
var closed: float = 0.0


func _draw() -> void:
	var size: Vector2 = panel.get_size()
	var height: float = size.y * (1.0 if Engine.is_editor_hint() else closed * closed)
	if height == 0.0:
		return
	for index: int in roundi(span / size.x):
		var place: Rect2 = Rect2(index * size.x, Shell.FRAME, size.x, height)
		draw_texture_rect_region(panel, place, Rect2(0.0, size.y - height, size.x, height))


func follow(affected: AffectedRoomView, stage: WorldFrame, has_changed: bool) -> void:
	var before: float = closed
	span = affected.area.size.x
	closed = move_toward(closed, float(affected.is_sealed), stage.delta / closing_time)
	if has_changed or closed != before:
		queue_redraw()


func catch_up(affected: AffectedRoomView) -> void:
	closed = float(affected.is_sealed)

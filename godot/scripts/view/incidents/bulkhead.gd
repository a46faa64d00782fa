@tool
class_name Bulkhead
extends IncidentLayer
## The shutter that comes down over a sealed room.

## A tile that is repeated along the room. The incident is seen through its window.
@export var panel: Texture2D
@export_range(0.05, 3.0, 0.05, "suffix:s") var closing_time: float = 0.45

## From 0 when it is raised to 1 when it is shut.
var closed: float = 0.0


func _draw() -> void:
	var size: Vector2 = panel.get_size()
	var height: float = size.y * (1.0 if Engine.is_editor_hint() else closed * closed)
	if height == 0.0:
		return
	for index: int in roundi(span / size.x):
		var target: Rect2 = Rect2(index * size.x, Shell.FRAME, size.x, height)
		draw_texture_rect_region(panel, target, Rect2(0.0, size.y - height, size.x, height))


func follow(affected: AffectedRoomView, frame: WorldFrame, has_changed: bool) -> void:
	var before: float = closed
	span = affected.area.size.x
	closed = move_toward(closed, float(affected.is_sealed), frame.delta / closing_time)
	if has_changed or closed != before:
		queue_redraw()


func skip_transition(affected: AffectedRoomView) -> void:
	closed = float(affected.is_sealed)

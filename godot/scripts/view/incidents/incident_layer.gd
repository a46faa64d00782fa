@tool
class_name IncidentLayer
extends Node2D
## One layer of an [IncidentScene]. What it draws depends only on the strength and the time, so a
## loaded game looks the same. The editor shows it one cell wide, at full strength.

enum Shown { ALWAYS, IN_A_ROOM, AT_THE_DOOR, SUPPRESSED }

## When the layer is visible. AT_THE_DOOR begins once the warning is over. SUPPRESSED is while a
## discovery, such as sprinklers, fights the incident.
@export var shown: Shown = Shown.ALWAYS

var span: float = WorldFrame.CELL.x
var strength: float = 1.0
var time: float = 0.0


## Called in each frame in which the affected room is on screen.
func follow(affected: AffectedRoomView, frame: WorldFrame, has_changed: bool) -> void:
	visible = _is_shown_for(affected)
	var moves: bool = frame.animation_delta > 0.0 and not frame.is_motion_reduced
	if visible and (has_changed or (moves and frame.number % mini(frame.update_interval, 2) == 0)):
		span = affected.area.size.x
		strength = affected.strength
		# The offset keeps two rooms from moving in step.
		time = (0.0 if frame.is_motion_reduced else frame.seconds) + affected.cell.length() * 7.0
		queue_redraw()


## A layer with a transition of its own overrides this, to jump to the transition's end.
func skip_transition(_affected: AffectedRoomView) -> void:
	pass


func _is_shown_for(affected: AffectedRoomView) -> bool:
	match shown:
		Shown.IN_A_ROOM:
			return not affected.is_at_door()
		Shown.AT_THE_DOOR:
			return affected.is_at_door() and affected.distance == 0.0
		Shown.SUPPRESSED:
			return affected.is_suppressed and not affected.is_at_door()
	return true

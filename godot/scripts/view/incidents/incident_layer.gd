@tool
class_name IncidentLayer
extends Node2D
## A layer of an outbreak's picture. What it draws follows from the strength and the time alone, so
## a loaded game shows the same. The editor shows it one cell wide, at full strength.

enum Shown { ALWAYS, IN_A_ROOM, AT_THE_DOOR, SUPPRESSED }

## AT_THE_DOOR is once the warning is over. SUPPRESSED is while a discovery fights it.
@export var shown: Shown = Shown.ALWAYS

var span: float = WorldFrame.CELL.x
var vigour: float = 1.0
var time: float = 0.0


## Called in each frame that the outbreak is on screen.
func follow(affected: AffectedRoomView, stage: WorldFrame, has_changed: bool) -> void:
	visible = _belongs(affected)
	var moves: bool = stage.step > 0.0 and not stage.is_motion_reduced
	if visible and (has_changed or (moves and stage.frame % mini(stage.turns, 2) == 0)):
		span = affected.area.size.x
		vigour = affected.vigour
		# No two outbreaks move in step.
		time = (0.0 if stage.is_motion_reduced else stage.seconds) + affected.cell.length() * 7.0
		queue_redraw()


## For a part that has a movement of its own to skip.
func catch_up(_affected: AffectedRoomView) -> void:
	pass


func _belongs(affected: AffectedRoomView) -> bool:
	match shown:
		Shown.IN_A_ROOM:
			return not affected.is_at_door()
		Shown.AT_THE_DOOR:
			return affected.is_at_door() and affected.distance == 0.0
		Shown.SUPPRESSED:
			return affected.is_suppressed and not affected.is_at_door()
	return true

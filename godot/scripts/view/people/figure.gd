@tool
class_name Figure
extends Node2D
## A jointed person who faces right, with their feet at the origin.

enum Pose {
	STAND,
	WALK,
	OPERATE,
	HAMMER,
	CRANK,
	TEND,
	DIG,
	WRITE,
	TALK,
	SIT,
	SIT_EAT,
	SIT_READ,
	SIT_TYPE,
	LIE,
	PLAY,
	DANGLE,
}
enum Mood { GLAD, CALM, SAD, ILL }

const HEIGHT: float = 46.0
const CHILD_HEIGHT: float = 32.0

var _pose: Pose = Pose.STAND


func _draw() -> void:
	var color: Color = Color("#22ad9e")
	if _pose == Pose.LIE:
		draw_rect(Rect2(-10, -8, 32, 8), color)
		draw_circle(Vector2(-15, -7), 7, Color("#eebd93"))
	elif _pose in [Pose.SIT, Pose.SIT_EAT, Pose.SIT_READ, Pose.SIT_TYPE]:
		draw_rect(Rect2(-5, -28, 10, 17), color)
		draw_rect(Rect2(0, -15, 10, 4), color)
		draw_rect(Rect2(6, -15, 4, 15), color)
		draw_circle(Vector2(1, -35), 7, Color("#eebd93"))
	else:
		draw_rect(Rect2(-5, -32, 10, 32), color)
		draw_rect(Rect2(0, -26, 13, 3), color)
		draw_circle(Vector2(1, -39), 7, Color("#eebd93"))


## [param look] is the dweller's number from the model, which chooses skin, hair, build and clothes.
func dress(_look: int, _is_female: bool, _is_child: bool, _is_visitor: bool) -> void:
	pass


func show_mood(_mood: Mood) -> void:
	pass


## Bends the joints for [param time] seconds into [param pose].
func strike(pose: Pose, _time: float) -> void:
	_pose = pose
	queue_redraw()

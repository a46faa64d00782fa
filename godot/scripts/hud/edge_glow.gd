class_name EdgeGlow
extends Control
## A red glow along the screen's edges. It beats a few times when it flares, and then stays faint.

## How far it reaches into the screen.
@export_range(0.0, 300.0, 1.0, "suffix:px") var depth: float = 110.0
## Its opacity between flares.
@export_range(0.0, 1.0) var resting: float = 0.5
@export_range(1, 10) var beats: int = 4
@export_range(0.5, 4.0, 0.1, "suffix:s") var beat_time: float = 1.4

var _flare: Tween


func _ready() -> void:
	modulate.a = resting


func _draw() -> void:
	var edge: Color = get_theme_color("glow")
	var clear: Color = Color(edge, 0.0)
	var outer: PackedVector2Array = _corners(Rect2(Vector2.ZERO, size))
	var inner: PackedVector2Array = _corners(Rect2(Vector2.ZERO, size).grow(-depth))
	for side: int in 4:
		var next: int = (side + 1) % 4
		draw_primitive(
			[outer[side], outer[next], inner[next], inner[side]], [edge, edge, clear, clear], []
		)


## A flare that is under way is left to finish, so that many deaths at once don't make it flicker.
func flare() -> void:
	if Motion.is_reduced() or (_flare and _flare.is_running()):
		return
	_flare = create_tween().set_loops(beats).set_trans(Tween.TRANS_SINE)
	_flare.tween_property(self, "modulate:a", 1.0, beat_time / 3.0)
	_flare.tween_property(self, "modulate:a", resting, beat_time * 2.0 / 3.0)


func _corners(area: Rect2) -> PackedVector2Array:
	var across: Vector2 = Vector2(area.size.x, 0.0)
	return [area.position, area.position + across, area.end, area.end - across]

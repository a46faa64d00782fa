@tool
class_name Scenery
extends Node2D
## Shows the scene that a [WeatherLook] brings, such as a camp. Its origin is on the ground.
##
## Daylight tints each child of that scene but [code]Lights[/code], and its [Mover] nodes move.

@export_range(0.1, 20.0, 0.1, "suffix:s") var fade_time: float = 2.0

var _scene: PackedScene
## The scene that is wanted. Any other child is fading out.
var _shown: Node2D
var _daylight: Color = Color.WHITE
var _movers: Array[Node] = []


## [param scene] may be null.
func show_scene(scene: PackedScene, at_once: bool) -> void:
	if scene == _scene:
		return
	_scene = scene
	_shown = scene.instantiate() if scene else null
	_movers = []
	if _shown:
		_shown.modulate.a = 0.0
		add_child(_shown)
		Atlas.adopt(_shown)
		_movers = _shown.find_children("*", "Mover")
		show_light(_daylight)
	advance(INF if at_once else 0.0, 0.0)


## [param delta] is in real seconds, and [param seconds] is animation time.
func advance(delta: float, seconds: float) -> void:
	for child: Node2D in get_children():
		child.modulate.a = move_toward(child.modulate.a, float(child == _shown), delta / fade_time)
		if child != _shown and child.modulate.a == 0.0:
			child.free()
	for mover: Mover in _movers:
		mover.move(seconds)


func show_light(daylight: Color) -> void:
	_daylight = daylight
	if _shown:
		for part: Node in _shown.get_children():
			if part is CanvasItem and part.name != &"Lights":
				(part as CanvasItem).modulate = daylight

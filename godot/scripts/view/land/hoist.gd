@tool
class_name Hoist
extends Node2D
## The crane on the [Spire]. Its origin is on the ground.

## A tile, which repeats down from the jib.
@export var mast: Texture2D
## How far the jib is above the work, and the least that it is above the ground.
@export var clearance: float = 64.0
@export var least_height: float = 172.0
@export_custom(PROPERTY_HINT_NONE, "suffix:units/s") var speed: float = 34.0
@export var rope_width: float = 1.0
## How far under the jib a load stops. It also fades in and out over this distance.
@export var shortest_rope: float = 16.0

var _footing: float = 0.0

@onready var _jib: Sprite2D = $Jib
@onready var _rope: Sprite2D = $Rope
@onready var _load: Sprite2D = $Load


func _draw() -> void:
	var size: Vector2 = mast.get_size()
	for row: int in ceili((height() - _footing) / size.y):
		draw_texture(mast, Vector2(-size.x / 2.0, row * size.y - height()))


func height() -> float:
	return -_jib.position.y


## Stands the mast at the height [param footing], with the jib above the height [param work].
func show_work(footing: float, work: float, is_loading: bool) -> void:
	_footing = footing
	_jib.position.y = -maxf(work + clearance, least_height)
	_rope.position = Vector2(_load.position.x - rope_width / 2.0, _jib.position.y)
	_load.visible = is_loading
	_rope.visible = is_loading
	queue_redraw()


func animate(seconds: float) -> void:
	var way: float = height() - shortest_rope - _load.texture.get_height()
	# Reduced motion holds the time at 0, so the offset makes the load visible then.
	var left: float = fposmod(2.0 * shortest_rope - seconds * speed, way)
	_load.position.y = _jib.position.y + shortest_rope + left
	_load.modulate.a = minf(minf(left, way - left) / shortest_rope, 1.0)
	_rope.scale = Vector2(rope_width, shortest_rope + left) / _rope.texture.get_size()

@tool
class_name GroundCover
extends Node
## Shows the weather on the ground: the colours of plants, the flowers, and snow or ash.
##
## Under the ash, things grow only in the clearing that the rift lights.

const UNIFORMS: Array[StringName] = [
	&"leaves_dark", &"leaves_light", &"blossom_dark", &"blossom_light", &"cover", &"ash"
]

@export var shader: Shader
## These nodes and their descendants are drawn with [member shader].
@export var weathered: Array[Node2D]
@export var flowers: Frieze
## Trees and bushes in leaf, which stand in front of their bare selves.
@export var foliage: Frieze
@export var drifts: Frieze
## Drifts begin to bury the clearing at the first of these depths, and hide it at the second.
@export var burying: Vector2 = Vector2(0.6, 0.85)

var _material: ShaderMaterial
var _look: WeatherLook
var _spared: float = 0.0


func show_weather(look: WeatherLook) -> void:
	_look = look
	_spared = (1.0 - smoothstep(burying.x, burying.y, look.depth)) * minf(look.ash * 5.0, 1.0)
	flowers.opacity_at = func(x: float) -> float: return maxf(1.0 - look.barren, _sunlight_at(x))
	foliage.opacity_at = func(x: float) -> float: return maxf(1.0 - look.ash, _sunlight_at(x))
	drifts.opacity_at = func(x: float) -> float: return 1.0 - _sunlight_at(x)
	for frieze: Frieze in [flowers, foliage, drifts]:
		frieze.queue_redraw()
	drifts.visible = look.depth > 0.0
	drifts.modulate = look.cover
	drifts.scale.y = maxf(look.depth, 0.01)
	# The shader costs draw calls, so it is applied only once there is weather to show.
	if not _material and look.leaves_dark.a + look.blossom_dark.a + look.cover.a + look.ash > 0.0:
		_apply_shader()
	if _material:
		for key: StringName in UNIFORMS:
			_material.set_shader_parameter(key, look.get(key))
		_material.set_shader_parameter(&"spared", _spared)
		_material.set_shader_parameter(&"clearing", look.clearing())
		_material.set_shader_parameter(&"middle", (drifts.get_parent() as Node2D).global_position.x)


# Whole or nothing, but for a narrow edge: a half-seen tree would look like a ghost.
func _sunlight_at(x: float) -> float:
	return _spared * clampf((_look.clearing() - absf(x) - 10.0) / 6.0, 0.0, 1.0)


func _apply_shader() -> void:
	_material = ShaderMaterial.new()
	_material.shader = shader
	for part: Node2D in weathered:
		part.material = _material
		part.propagate_call(&"set_use_parent_material", [true])
		part.use_parent_material = false

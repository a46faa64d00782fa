@tool
class_name GroundCover
extends Node
## Shows the weather on the ground: the colours of plants, the flowers, and snow or ash.

const UNIFORMS: Array[StringName] = [
	&"leaves_dark", &"leaves_light", &"blossom_dark", &"blossom_light", &"cover"
]

@export var shader: Shader
## These nodes and their descendants are drawn with [member shader].
@export var weathered: Array[Node2D]
@export var flowers: Node2D
@export var drifts: Node2D

var _material: ShaderMaterial


func show_weather(look: WeatherLook) -> void:
	flowers.modulate.a = 1.0 - look.barren
	drifts.visible = look.depth > 0.0
	drifts.modulate = look.cover
	drifts.scale.y = maxf(look.depth, 0.01)
	# The shader costs draw calls, so it is applied only once there is weather to show.
	if not _material and look.leaves_dark.a + look.blossom_dark.a + look.cover.a > 0.0:
		_apply_shader()
	if _material:
		for key: StringName in UNIFORMS:
			_material.set_shader_parameter(key, look.get(key))


func _apply_shader() -> void:
	_material = ShaderMaterial.new()
	_material.shader = shader
	for part: Node2D in weathered:
		part.material = _material
		part.propagate_call(&"set_use_parent_material", [true])
		part.use_parent_material = false

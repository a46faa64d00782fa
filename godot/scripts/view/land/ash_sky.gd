@tool
class_name AshSky
extends Node2D
## The ash that hides the sky, with the rift over the Spire. Its origin is on the horizon.

## The shader opens the rift no lower than this, less what the rift pushes the banks down by.
const LOWEST_OPENING: float = 187.0

@export var shader: Shader
## Half the rift's width, how far it opens upward and how far downward: at its least, and its most.
@export var least_rift: Vector3 = Vector3(280.0, 40.0, 50.0)
@export var most_rift: Vector3 = Vector3(620.0, 330.0, 105.0)
## The light that comes through the rift at noon.
@export var rift_light: Color = Color(1.0, 0.93, 0.74)
## How much the banks move with the camera.
@export_range(0.0, 1.0) var distance: float = 0.8

var _air: Rect2
var _rift_depth: float = 0.0
var _material: ShaderMaterial = ShaderMaterial.new()


func _draw() -> void:
	draw_rect(_air, Color.WHITE)


func show_weather(look: WeatherLook) -> void:
	visible = look.ash > 0.0
	if not visible:
		return
	_material.shader = shader
	material = _material
	modulate.a = look.ash if Motion.is_reduced() else smoothstep(0.0, 0.2, look.ash)
	var rift: Vector3 = look.by_rift(least_rift, most_rift)
	rift += Vector3(1.5, 0.8, 0.15) * look.torn()
	_rift_depth = rift.z
	_set_uniform(&"rift", rift)
	_set_uniform(&"shaft", look.clearing())


## Whether nothing shows through it between the horizon and [param height].
func is_solid_up_to(height: float) -> bool:
	var push: float = _rift_depth * minf(height / 80.0, 1.0 + _rift_depth / 400.0)
	return visible and modulate.a == 1.0 and height + push < LOWEST_OPENING


## [param sky] has the colours of the horizon, the low sky, the high sky and the clouds.
## [param shade] is the hour's tint.
func show_colors(sky: Array[Color], shade: Color, murk: float) -> void:
	_set_uniform(&"horizon", sky[0])
	_set_uniform(&"low_sky", sky[1])
	_set_uniform(&"high_sky", sky[2])
	_set_uniform(&"clouds", sky[3])
	# Moonlight has none of the sun's gold.
	var light: Color = Color.WHITE.lerp(rift_light, shade.r) * shade.lightened(0.15)
	_set_uniform(&"rift_color", Color(light, 1.0 - murk))


## The smear of the sun or the moon. The alpha of [param color] is its strength.
func show_sun(at: Vector2, color: Color) -> void:
	_set_uniform(&"sun", at)
	_set_uniform(&"sun_color", color)


## [param view] is in this node's coordinates. [param pan] is how far the camera has gone sideways.
func show_area(view: Rect2, pan: float, seconds: float) -> void:
	_set_uniform(&"pan", pan * distance)
	_set_uniform(&"seconds", seconds)
	var air: Rect2 = Rect2(view.position, Vector2(view.size.x, maxf(-view.position.y, 0.0)))
	if air != _air:
		_air = air
		queue_redraw()


func _set_uniform(key: StringName, value: Variant) -> void:
	_material.set_shader_parameter(key, value)

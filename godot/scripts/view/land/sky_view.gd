@tool
class_name SkyView
extends Node2D
## The sky and the far ruins at an hour of the day. Its origin is on the horizon, and each of its
## gradients runs from midnight to midnight.

const HOURS: float = 24.0

@export_group("Colours")
@export var horizon: Gradient
@export var low_sky: Gradient
@export var high_sky: Gradient
@export var clouds: Gradient
@export var sun: Gradient
## The nearest ruins. Those further off fade into the sky by their [member Frieze.distance].
@export var ruins: Gradient
## The tint of what stands on the ground.
@export var light: Gradient
## Its alpha is how much the stars and the lamps show.
@export var night: Gradient
## The moon as it shows through the ash.
@export var moon_smear: Color = Color(0.7, 0.78, 1.0, 0.55)

@export_group("Shape")
## The heights at which the sky is [member low_sky] and [member high_sky].
@export var low_height: float = 95.0
@export var high_height: float = 340.0
@export_range(0.0, 12.0) var sunrise: float = 5.3
@export_range(12.0, 24.0) var sunset: float = 19.7
## Half the width, and the height, of the path of the sun and the moon.
@export var arc: Vector2 = Vector2(430.0, 150.0)
## How much the sun, the moon and the stars move with the camera.
@export_range(0.0, 1.0) var distance: float = 0.9

var daylight: Color = Color.WHITE
## From 0 by day to 1 at night.
var darkness: float = 0.0

var _hour: float = -1.0
var _view: Rect2
var _look: WeatherLook = WeatherLook.new()
## How much of the look's colours the open sky takes. Above the ash, the weather is always fine.
var _exposure: float = 1.0
## Whether ash covers all of the sky that is in view.
var _is_hidden: bool = false
var _horizon: Color
var _low: Color
var _high: Color

@onready var lightning: Lightning = $Lightning
@onready var _ash: AshSky = $Ash
@onready var _woods: Node2D = $Ruins/Woods
## A landscape can hide them for good.
@onready var _has_woods: bool = _woods.visible
@onready var _overcast: Node2D = $Overcast
@onready var _heavens: Node2D = $Heavens
@onready var _stars: Stars = $Heavens/Stars
@onready var _sun: Node2D = $Heavens/Sun
@onready var _moon: Node2D = $Heavens/Moon
@onready var _clouds: Node2D = $Clouds
@onready var _birds: Node2D = $Birds
@onready var _ruins: Array[Node] = $Ruins.get_children()


func _draw() -> void:
	if not _view.has_area() or _is_hidden:
		return
	_draw_band(0.0, low_height, _horizon, _low)
	_draw_band(low_height, high_height, _low, _high)
	_draw_band(high_height, -_view.position.y, _high, _high)


## The new look appears at the next call of [method show_hour].
func show_weather(look: WeatherLook) -> void:
	_look = look
	_hour = -1.0
	_exposure = 1.0 - smoothstep(0.0, 0.3, look.ash)
	_heavens.modulate.a = 1.0 - look.overcast * _exposure
	_birds.visible = look.ash < 1.0
	_woods.visible = _has_woods and look.ash < 1.0
	_ash.show_weather(look)
	_hide_covered()
	lightning.strikes_a_minute = look.lightning
	lightning.spire_share = look.spire_strikes


## Returns whether anything changed.
func show_hour(hour: float) -> bool:
	hour = fposmod(hour, HOURS)
	if hour == _hour:
		return false
	_hour = hour
	var day: float = hour / HOURS
	var shade: Color = clouds.sample(day)
	var fine: Array[Color] = [horizon.sample(day), low_sky.sample(day), high_sky.sample(day), shade]
	var seen: Array[Color] = [
		fine[0].blend(_look.horizon * shade),
		fine[1].blend(_look.low_sky * shade),
		fine[2].blend(_look.high_sky * shade),
		fine[3].blend(_look.clouds * shade),
	]
	_ash.show_colors(seen, shade, _look.murk)
	_horizon = fine[0].lerp(seen[0], _exposure)
	_low = fine[1].lerp(seen[1], _exposure)
	_high = fine[2].lerp(seen[2], _exposure)
	var near: Color = ruins.sample(day).blend(_look.ruins * shade)
	var dimming: Color = Color.WHITE.blend(_look.light)
	darkness = night.sample(day).a
	# The night is dark enough as it is, and people must still be seen.
	daylight = light.sample(day) * dimming.lerp(Color.WHITE, darkness / 2.0)
	_stars.modulate.a = darkness * darkness
	_stars.visible = darkness > 0.0
	_birds.modulate = Color(near, (1.0 - darkness) * _heavens.modulate.a * _exposure)
	_clouds.modulate = shade.lerp(seen[3], _exposure)
	_overcast.modulate = Color(_clouds.modulate, smoothstep(0.3, 1.0, _look.overcast * _exposure))
	_overcast.visible = _overcast.modulate.a > 0.0
	_sun.modulate = sun.sample(day)
	_place(_sun, (hour - sunrise) / (sunset - sunrise))
	_place(_moon, fposmod(hour - sunset, HOURS) / (HOURS - sunset + sunrise))
	var haze: Color = seen[0].lerp(seen[1], 0.6)
	for layer: Frieze in _ruins:
		layer.modulate = near.lerp(haze, layer.distance)
	_woods.modulate.a = 1.0 - _look.ash
	queue_redraw()
	return true


## [param view] is in this node's coordinates. [param pan] is how far the camera has gone sideways.
func show_area(view: Rect2, pan: float, seconds: float) -> void:
	_heavens.position.x = pan * distance
	if _ash.visible:
		_ash.show_area(view, pan, seconds)
		_show_smear()
	_stars.show_area(Rect2(view.position - _heavens.position, view.size))
	if view != _view:
		_view = view
		_hide_covered()
		queue_redraw()


func _hide_covered() -> void:
	var is_unbroken: bool = _look.ash == 1.0 and _look.rift == 0.0
	_is_hidden = is_unbroken or (_view.has_area() and _ash.is_solid_up_to(-_view.position.y))
	_heavens.visible = _heavens.modulate.a > 0.0 and not _is_hidden
	_clouds.visible = not _is_hidden


func _draw_band(from: float, to: float, below: Color, above: Color) -> void:
	if to > from:
		var left: float = _view.position.x
		var right: float = _view.end.x
		var corners: PackedVector2Array = [
			Vector2(left, -from), Vector2(right, -from), Vector2(right, -to), Vector2(left, -to)
		]
		draw_primitive(corners, [below, below, above, above], [])


func _show_smear() -> void:
	var body: Node2D = _sun if _sun.visible else _moon
	var color: Color = body.modulate if _sun.visible else body.modulate * moon_smear
	color.a *= 1.0 - _look.overcast
	_ash.show_sun(_heavens.position + body.position, color)


## [param along] is 0 at rising and 1 at setting.
func _place(body: Node2D, along: float) -> void:
	# It climbs steeply at first, to clear the ruins while the sky is still red.
	var height: float = pow(maxf(sin(along * PI), 0.0), 0.6)
	body.visible = along > 0.0 and along < 1.0
	body.position = Vector2(-cos(along * PI) * arc.x, -height * arc.y)
	body.modulate.a = clampf(height * 5.0, 0.0, 1.0)

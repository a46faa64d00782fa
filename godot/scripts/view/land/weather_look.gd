@tool
class_name WeatherLook
extends Resource
## What a season or a storm does to the surface. A colour's alpha is how much of the usual colour it
## replaces. Colours are those of noon, and the hour darkens them.

const COLORS: Array[StringName] = [
	&"horizon",
	&"low_sky",
	&"high_sky",
	&"clouds",
	&"ruins",
	&"light",
	&"leaves_dark",
	&"leaves_light",
	&"blossom_dark",
	&"blossom_light",
	&"cover",
]
const AMOUNTS: Array[StringName] = [
	&"depth", &"barren", &"overcast", &"lightning", &"spire_strikes", &"ash", &"rift", &"murk"
]
## Half the width of the clearing under the narrowest rift, and under the widest.
const CLEARING: Vector2 = Vector2(230.0, 640.0)
## The [member rift] at which it is first seen whole.
const LEAST_RIFT: float = 0.2
const FULL_TEAR: float = 1700.0

@export_group("Sky")
@export var horizon: Color = Color.TRANSPARENT
@export var low_sky: Color = Color.TRANSPARENT
@export var high_sky: Color = Color.TRANSPARENT
@export var clouds: Color = Color.TRANSPARENT
@export var ruins: Color = Color.TRANSPARENT
## Multiplies the daylight.
@export var light: Color = Color.TRANSPARENT

@export_group("Ground")
@export var leaves_dark: Color = Color.TRANSPARENT
@export var leaves_light: Color = Color.TRANSPARENT
@export var blossom_dark: Color = Color.TRANSPARENT
@export var blossom_light: Color = Color.TRANSPARENT
## The snow or ash that lies on things.
@export var cover: Color = Color.TRANSPARENT
## The scale of its drifts.
@export_range(0.0, 2.0) var depth: float = 0.0
## At 1 there are no flowers or fireflies.
@export_range(0.0, 1.0) var barren: float = 0.0
## What stands outside the door meanwhile, such as a camp. See [Scenery].
@export var scenery: PackedScene

@export_group("Ash")
## At 1, banks of ash in this look's colours hide the sky, and the trees are bare.
@export_range(0.0, 1.0) var ash: float = 0.0
## How far the rift in the ash has opened. In a campaign, the Spire's stages set it.
@export_range(0.0, 1.0) var rift: float = 0.0
## How much of the rift is hidden.
@export_range(0.0, 1.0) var murk: float = 0.0

@export_group("Air")
## At 1, heavy clouds hide the sun, the stars and the birds.
@export_range(0.0, 1.0) var overcast: float = 0.0
@export_range(0.0, 30.0, 0.1, "suffix:strikes/min") var lightning: float = 0.0
## The share of the lightning that hits the Spire.
@export_range(0.0, 1.0) var spire_strikes: float = 0.0
## A material of [code]fall.gdshader[/code].
@export var fall: ShaderMaterial


## This look with [param other] laid over it. The result has no fall or scenery.
func under(other: WeatherLook) -> WeatherLook:
	var sum: WeatherLook = WeatherLook.new()
	for key: StringName in COLORS:
		var below: Color = get(key)
		var above: Color = other.get(key)
		sum.set(key, below.blend(above))
	for key: StringName in AMOUNTS:
		sum.set(key, max(get(key), other.get(key)))
	return sum


## The look that is [param share] of the way to [param other]. It has no fall or scenery.
func toward(other: WeatherLook, share: float) -> WeatherLook:
	var mix: WeatherLook = WeatherLook.new()
	for key: StringName in COLORS:
		var from: Color = get(key)
		var to: Color = other.get(key)
		var alpha: float = lerpf(from.a, to.a, share)
		# Each colour is weighted by its alpha, so that a transparent one adds no hue.
		mix.set(key, Color(from.lerp(to, to.a * share / alpha if alpha else 0.0), alpha))
	for key: StringName in AMOUNTS:
		mix.set(key, lerp(get(key), other.get(key), share))
	return mix


## How far the ash has been torn back from the Spire, in units. With reduced motion it only fades.
func torn() -> float:
	return 0.0 if Motion.is_reduced() else pow(1.0 - ash, 1.5) * FULL_TEAR


## A size that is nothing while the rift is shut, [param least] once it shows, and then grows.
func by_rift(least: Variant, most: Variant) -> Variant:
	var growth: float = maxf(inverse_lerp(LEAST_RIFT, 1.0, rift), 0.0)
	return lerp(least, most, growth) * minf(rift / LEAST_RIFT, 1.0)


## Half the width of the ground that the rift lights.
func clearing() -> float:
	return by_rift(CLEARING.x, CLEARING.y) + torn()

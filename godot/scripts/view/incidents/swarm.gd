@tool
class_name Swarm
extends IncidentLayer
## Many copies of a picture, each of which appears, moves and fades over and over: flames, smoke,
## sparks or rats. The stronger the incident is, the more and the larger they are.

## Where a copy starts. ANYWHERE picks a new point each time, and ROOTED keeps one. ROW spaces the
## copies evenly, and shows all of them at any strength. PACING runs to and fro, facing ahead.
enum Layout { ANYWHERE, ROOTED, ROW, PACING }

## The golden ratio. Steps of this size spread points evenly along a line, however many there are.
const GOLDEN: float = 0.618034
## Below this strength a swarm fades away.
const FAINT: float = 0.08

## Fixed numbers from 0 up to 1, so that the same time always gives the same picture.
static var _random: PackedFloat32Array = _random_numbers()

## Each copy has one of these, or shows them in turn if there are [member frames_a_second].
@export var pictures: Array[Texture2D]
@export_range(0.0, 30.0) var frames_a_second: float = 0.0
## How many copies each cell has at full strength.
@export_range(0.0, 60.0, 0.1) var count: float = 6.0
## The share of the copies that is left at the least strength.
@export_range(0.0, 1.0) var least_share: float = 0.25
@export var layout: Layout = Layout.ANYWHERE
## Where they start, in a room one cell wide. It stretches with the room.
@export var area: Rect2 = Rect2(16.0, 20.0, 128.0, 60.0)
## How many copies start from one point: together, or in a ROW one after another.
@export_range(1, 20) var burst: int = 1

@export_group("Life")
@export_range(0.05, 20.0, 0.01, "suffix:s") var life: float = 2.0
## The pause before a copy appears again.
@export_range(0.0, 10.0, 0.01, "suffix:s") var rest: float = 0.0
## How far a copy moves in its life. The scatter is the most that chance adds to that or takes away.
@export var travel: Vector2 = Vector2.ZERO
@export var scatter: Vector2 = Vector2.ZERO
## How far it has fallen by the end.
@export var fall: float = 0.0
## The most that it is turned at the start, and by the end.
@export_range(0.0, 360.0, 0.1, "degrees") var tilt: float = 0.0
@export_range(0.0, 720.0, 0.1, "degrees") var spin: float = 0.0

@export_group("Look")
@export var color: Color = Color.WHITE
## How faint it is at both ends of its life.
@export_range(0.0, 1.0) var fade: float = 1.0
## The least and the most scale.
@export var sizes: Vector2 = Vector2.ONE
## What its size is multiplied by at the end.
@export_range(0.0, 4.0) var growth: float = 1.0
## How much a copy's size follows the incident's strength.
@export_range(0.0, 1.0) var swell: float = 0.0
## How much taller and shorter it gets, once in a life.
@export_range(0.0, 1.0) var flicker: float = 0.0
## A copy is placed by the bottom of its picture, and not by its middle.
@export var stands: bool = false


static func _random_numbers() -> PackedFloat32Array:
	var numbers: PackedFloat32Array = []
	for index: int in 256:
		numbers.append((hash(index) & 0xffff) / 65536.0)
	return numbers


func _draw() -> void:
	if pictures.is_empty():
		return
	var amount: float = count * span / WorldFrame.CELL.x
	if layout != Layout.ROW:
		amount *= lerpf(least_share, 1.0, strength)
	var field: Rect2 = area.grow_side(SIDE_RIGHT, span - WorldFrame.CELL.x)
	for index: int in ceili(amount):
		_draw_one(index, amount, field)


func _draw_one(index: int, amount: float, field: Rect2) -> void:
	@warning_ignore("integer_division")
	var group: int = (index if layout == Layout.ROW else index / burst) + get_index() * 5
	var lives: float = time * (0.8 + 0.4 * _random[group * 3 & 255]) / (life + rest)
	lives += _random[group * 3 + 1 & 255]
	var along: float = fposmod(lives, 1.0) * (life + rest) / life
	if along > 1.0:
		return
	var is_reborn: bool = layout == Layout.ANYWHERE or burst > 1
	var turn: int = floori(lives) * 37 if is_reborn else 0
	var roll: int = index * 7 + turn
	var point: Vector2 = Vector2(
		fposmod(0.5 + index * GOLDEN, 1.0), _random[group + turn + 99 & 255]
	)
	var size: Vector2 = Vector2.ONE * lerpf(sizes.x, sizes.y, _random[roll & 255])
	match layout:
		Layout.ANYWHERE:
			point.x = fposmod((group + turn) * GOLDEN, 1.0)
		Layout.ROW:
			field = field.grow_individual(area.position.x, 0.0, WorldFrame.CELL.x - area.end.x, 0.0)
			point.x = (floorf(float(index) / burst) + 0.5) * burst / amount
		Layout.PACING:
			var reach: float = minf(travel.x / field.size.x, 1.0)
			point.x = point.x * (1.0 - reach) + reach * smoothstep(0.1, 0.9, pingpong(along * 2, 1))
			size.x *= 1.0 if along < 0.5 else -1.0
	var at: Vector2 = field.position + field.size * point
	if layout != Layout.PACING:
		var luck: Vector2 = Vector2(_random[roll + 1 & 255], _random[roll + 2 & 255]) * 2.0
		at += (travel + scatter * (luck - Vector2.ONE) + Vector2(0.0, fall * along)) * along
		at.x = clampf(at.x, Shell.FRAME, span - Shell.FRAME)
	# The last one grows in, so that none pops up as the strength changes.
	size *= lerpf(1.0, growth, along) * lerpf(1.0, strength, swell) * minf((amount - index) * 3, 1)
	size.y *= 1.0 + flicker * sin(along * TAU)
	var angle: float = (tilt + spin * along) * (_random[roll + 3 & 255] * 2.0 - 1.0)
	var alpha: float = (1.0 - fade * (1.0 - sin(along * PI))) * minf(strength / FAINT, 1.0)
	var picture: Texture2D = pictures[(roll + floori(time * frames_a_second)) % pictures.size()]
	var corner: Vector2 = picture.get_size() * Vector2(-0.5, -1.0 if stands else -0.5)
	draw_set_transform(at, deg_to_rad(angle), size)
	draw_texture(picture, corner, Color(color, color.a * alpha))

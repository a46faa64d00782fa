class_name VaultCrowd
extends Node2D
## The part of [VaultView] that draws people, and the lift cars that they ride.

const HEIGHT: float = 44.0
const CHILD_SCALE: float = 0.66
## From the bottom of a cell up to where feet stand.
const FOOTING: float = 10.0
const SKINS: Array[Color] = [Color("#ffdcb8"), Color("#eebd93"), Color("#c98f62"), Color("#8d5a3b")]
const HAIRS: Array[Color] = [
	Color("#2b2024"), Color("#5b3a26"), Color("#a8612e"), Color("#e3bf6b"), Color("#b9bec7")
]
const CLOTHES: Array[Color] = [
	Color("#2ec4b0"), Color("#8877f2"), Color("#e8794f"), Color("#dfe6ea"), Color("#d45c86")
]
const TROUSERS: Color = Color("#232c3d")
const COAT: Color = Color("#80705a")
const ATTENTION: Color = Color("#ffb86b")

var selected: int = Selection.NOBODY
var carried: int = Selection.NOBODY
var carried_to: Vector2

var _people: VaultPeople
var _clock: GameClock
var _time: VaultClock
var _figures: PackedFloat64Array = []


func _process(_delta: float) -> void:
	if _people:
		_figures = _people.figures(_clock.fraction)
		queue_redraw()


func _draw() -> void:
	var screen: Rect2 = get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	var shown: Array[int] = []
	for at: int in range(0, _figures.size(), VaultPeople.STRIDE):
		if screen.grow(HEIGHT * 2.0).has_point(_feet(at)):
			shown.append(at)
	for at: int in shown:
		if _has(at, VaultPeople.RIDING):
			_draw_car(_feet(at))
	for at: int in shown:
		var is_carried: bool = _id(at) == carried
		_draw_person(at, _feet(at), _has(at, VaultPeople.LYING))
		if is_carried:
			_draw_person(at, carried_to + Vector2(0.0, HEIGHT / 2.0), false)
	draw_set_transform(Vector2.ZERO)


func show_vault(grid: VaultGrid, clock: GameClock) -> void:
	_people = VaultPeople.of(grid)
	_time = VaultClock.of(grid)
	_clock = clock


## The dweller nearest to [param point] within [param reach] of their body, or nobody.
func dweller_at(point: Vector2, reach: float) -> int:
	var found: int = Selection.NOBODY
	for at: int in range(0, _figures.size(), VaultPeople.STRIDE):
		var offset: Vector2 = (point - _middle(at)).abs()
		offset[0 if _has(at, VaultPeople.LYING) else 1] *= 0.5
		if offset.length() < reach and not _has(at, VaultPeople.VISITOR):
			reach = offset.length()
			found = _id(at)
	return found


func point_of(id: int) -> Vector2:
	for at: int in range(0, _figures.size(), VaultPeople.STRIDE):
		if _id(at) == id:
			return _middle(at)
	return Vector2.INF


func _id(at: int) -> int:
	return int(_figures[at + VaultPeople.ID])


func _has(at: int, flag: int) -> bool:
	return int(_figures[at + VaultPeople.FLAGS]) & flag != 0


func _feet(at: int) -> Vector2:
	var depth: float = _figures[at + VaultPeople.DEPTH]
	var y: float = (depth + 1.0) * VaultView.CELL.y - FOOTING
	if depth < 0.0:
		y = lerpf(VaultView.CELL.y - FOOTING, VaultStructure.GROUND, -depth)
	# Sleepers take the upper and the lower bunks by turns.
	if _has(at, VaultPeople.LYING):
		y -= 12.0 + 20.0 * (_id(at) % 2)
	return Vector2(_figures[at + VaultPeople.X] * VaultView.CELL.x, y)


func _middle(at: int) -> Vector2:
	return _feet(at) - Vector2(0.0, 0.0 if _has(at, VaultPeople.LYING) else HEIGHT / 2.0)


func _draw_car(feet: Vector2) -> void:
	var car: Rect2 = Rect2(feet + Vector2(-20.0, -HEIGHT - 12.0), Vector2(40.0, HEIGHT + 15.0))
	draw_rect(car, Color("#6b6550"))
	draw_rect(car, VaultStructure.STEEL_EDGE.lightened(0.3), false, 3.0)
	draw_rect(Rect2(car.position + Vector2(10.0, 3.0), Vector2(20.0, 2.0)), VaultStructure.LAMP)


func _draw_person(at: int, feet: Vector2, is_lying: bool) -> void:
	var look: int = int(_figures[at + VaultPeople.LOOK])
	var pace: float = _figures[at + VaultPeople.PACE]
	var size: float = CHILD_SCALE if _has(at, VaultPeople.CHILD) else 1.0
	var facing: float = signf(pace) if pace else [-1.0, 1.0][(look >> 12) % 2]
	var beat: float = (_time.tick() + _clock.fraction) + look % 16
	if is_lying:
		draw_set_transform(feet)
		draw_rect(Rect2(-24.0, 5.0, 48.0, 4.0), VaultStructure.STEEL_EDGE.lightened(0.25))
		draw_set_transform(feet + Vector2(HEIGHT * size / 2.0, 0.0), -PI / 2.0, Vector2.ONE * size)
	else:
		draw_set_transform(feet, 0.0, Vector2(facing, 1.0) * size)
	var stride: float = sin(beat * 1.5) * 7.0 if pace else 0.0
	var is_working: bool = _has(at, VaultPeople.WORKING)
	var hand: Vector2 = (
		Vector2(10.0, -24.0 + sin(beat) * 4.0) if is_working else Vector2(-stride, -17)
	)
	_draw_body(at, look, stride, hand)

	draw_set_transform(feet - Vector2(0.0, 12.0 if is_lying else HEIGHT * size + 6.0))
	if _id(at) == selected:
		var arrow: PackedVector2Array = [Vector2(-7, -10), Vector2(7, -10), Vector2.ZERO]
		draw_colored_polygon(arrow, VaultStructure.SIGNAL_LIGHT)
	elif _has(at, VaultPeople.ILL):
		draw_rect(Rect2(-5.0, -7.5, 10.0, 3.0), ATTENTION)
		draw_rect(Rect2(-1.5, -11.0, 3.0, 10.0), ATTENTION)
	elif _has(at, VaultPeople.IDLE) and not is_lying:
		draw_char(ThemeDB.fallback_font, Vector2(-4.0, 0.0), "?", 18, ATTENTION)


func _draw_body(at: int, look: int, stride: float, hand: Vector2) -> void:
	var skin: Color = SKINS[look % SKINS.size()]
	var hair: Color = HAIRS[(look >> 4) % HAIRS.size()]
	var clothes: Color = (
		COAT if _has(at, VaultPeople.VISITOR) else CLOTHES[(look >> 8) % CLOTHES.size()]
	)
	var half: float = 5.0 + (look >> 16) % 3 * 0.8
	for side: float in [-1.0, 1.0]:
		draw_line(Vector2(side * 2.0, -16.0), Vector2(side * (2.5 + stride), 0.0), TROUSERS, 4.5)
	if _has(at, VaultPeople.FEMALE):
		draw_rect(Rect2(-8.0, -39.0, 7.0, 12.0), hair)
	draw_rect(Rect2(-half, -31.0, half * 2.0, 16.0), clothes)
	draw_circle(Vector2(-1.0, -38.5), 6.8, hair)
	draw_circle(Vector2(1.2, -36.4), 5.3, skin)
	draw_rect(Rect2(3.2, -38.0, 1.5, 1.8), TROUSERS)
	draw_line(Vector2(0.0, -29.0), hand, clothes.darkened(0.25), 3.5)
	draw_rect(Rect2(hand - Vector2(1.7, 1.7), Vector2(3.4, 3.4)), skin)

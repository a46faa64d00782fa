@tool
class_name Effects
extends Node2D
## Particles for events: dust, sparks and glints. They run in real time, even during a pause.

## The events that are shown on the dweller whom they are about.
const DWELLER_EVENTS: Array[String] = [
	VaultEvent.LEVELLED_UP,
	VaultEvent.GREW_UP,
	VaultEvent.PAIRED,
	VaultEvent.BORN,
	VaultEvent.HIT,
	VaultEvent.LIVED
]

@export var crowd: Crowd
@export var dust: Texture2D
@export var chip: Texture2D
@export var star: Texture2D
@export var glow: Texture2D
@export var love: Texture2D

@export_group("Dust")
## The dust of building and demolishing.
@export var dust_color: Color = Color("#c7a67f")
## The smoke of a room that breaks down.
@export var smoke_color: Color = Color("#303853")
## The steam of a room that is cleared of an incident.
@export var steam_color: Color = Color("#fff3d6")
## How many clouds each cell raises. It throws as many chips.
@export_range(0, 60) var dust_count: int = 22
## The longest that a cloud lasts.
@export_range(0.1, 5.0, 0.05, "suffix:s") var dust_life: float = 1.0
## The least and the most scale of a cloud.
@export var dust_sizes: Vector2 = Vector2(1.8, 3.0)
## What its size is multiplied by at the end.
@export_range(0.0, 4.0) var dust_growth: float = 1.5
## How fast the outermost clouds drift apart.
@export_range(0.0, 200.0, 1.0, "suffix:units/s") var dust_spread: float = 30.0
## How fast the clouds rise.
@export_range(0.0, 100.0, 1.0, "suffix:units/s") var dust_rise: float = 10.0
## The fastest that a cloud turns.
@export_range(0.0, 10.0, 0.1, "suffix:rad/s") var dust_spin: float = 0.8

@export_group("Chips", "chip_")
## The longest that a chip lasts.
@export_range(0.1, 5.0, 0.05, "suffix:s") var chip_life: float = 0.8
## The fastest that a chip flies sideways.
@export_range(0.0, 400.0, 1.0, "suffix:units/s") var chip_spread: float = 90.0
## The least and the most speed upward.
@export var chip_rises: Vector2 = Vector2(30.0, 150.0)
## How far gravity pulls a chip down in its first second.
@export_range(0.0, 1000.0) var chip_gravity: float = 240.0
## The fastest that a chip turns.
@export_range(0.0, 30.0, 0.1, "suffix:rad/s") var chip_spin: float = 9.0

@export_group("Flourish")
## The colour of the wave of light that crosses an improved room, of its glints, and of the stars
## over a dweller.
@export var gold: Color = Color("#ffdf8a")
## How long the wave waits for the dust when rooms merge.
@export_range(0.0, 2.0, 0.05, "suffix:s") var merge_delay: float = 0.25
## The time that the wave takes to cross a room, before its cells are counted.
@export_range(0.05, 2.0, 0.05, "suffix:s") var sweep_time: float = 0.3
## What each of the room's cells adds to that time.
@export_range(0.0, 1.0, 0.01, "suffix:s") var sweep_time_a_cell: float = 0.1
## The scale of the wave's picture.
@export var wave_size: Vector2 = Vector2(3.0, 4.5)
## Glints for each cell.
@export_range(0, 60) var glint_count: int = 16
## The longest that a glint lasts.
@export_range(0.1, 5.0, 0.05, "suffix:s") var glint_life: float = 0.9
## The least and the most scale of a glint.
@export var glint_sizes: Vector2 = Vector2(0.9, 1.8)
## What its size is multiplied by at the end.
@export_range(0.0, 4.0) var glint_growth: float = 0.3
## How fast a glint rises.
@export_range(0.0, 100.0, 1.0, "suffix:units/s") var glint_rise: float = 22.0
## How fast a glint turns.
@export_range(0.0, 10.0, 0.1, "suffix:rad/s") var glint_spin: float = 2.0

@export_group("Cheer", "cheer_")
## The stars or hearts over a dweller who has good news.
@export_range(0, 10) var cheer_count: int = 3
## The longest that a star or a heart lasts.
@export_range(0.1, 5.0, 0.05, "suffix:s") var cheer_life: float = 1.3
## The delay between one of them and the next.
@export_range(0.0, 1.0, 0.01, "suffix:s") var cheer_stagger: float = 0.2
## The scale of a star or a heart.
@export_range(0.1, 3.0) var cheer_size: float = 0.8
## How fast they fan out, and rise.
@export var cheer_speed: Vector2 = Vector2(6.0, 16.0)

@export_group("Blow", "blow_")
## The stars that fly off a dweller who is hit.
@export_range(0, 20) var blow_count: int = 5
@export_range(0.1, 5.0, 0.05, "suffix:s") var blow_life: float = 0.45
@export_range(0.0, 200.0, 1.0, "suffix:units/s") var blow_speed: float = 55.0

@export_group("Outburst", "outburst_")
## The stars that fly all round a dweller at a breaking point or a high point.
@export_range(0, 40) var outburst_count: int = 14
@export_range(0.1, 5.0, 0.05, "suffix:s") var outburst_life: float = 1.4
@export_range(0.0, 200.0, 1.0, "suffix:units/s") var outburst_speed: float = 32.0
## Their colour at a breaking point. At a high point they are gold.
@export var outburst_anger: Color = Color("#ff4a3a")

var particles: Array[Particle] = []

var _grid: VaultGrid
var _frame: WorldFrame
## How many floors the vault had, so that new ones can be told.
var _floors: int = 0
var _random: RandomNumberGenerator = RandomNumberGenerator.new()


class Particle:
	var texture: Texture2D
	var color: Color
	var at: Vector2
	var size: Vector2 = Vector2.ONE
	## What its size is multiplied by at the end.
	var growth: float = 1.0
	var speed: Vector2
	var gravity: float = 0.0
	var spin: float = 0.0
	var life: float
	## In seconds. A delayed particle starts below zero, and is not drawn until it reaches zero.
	var age: float = 0.0


func _draw() -> void:
	for particle: Particle in particles:
		if particle.age < 0.0:
			continue
		var along: float = particle.age / particle.life
		var size: Vector2 = particle.size * lerpf(1.0, particle.growth, ease(along, 0.4))
		var at: Vector2 = (
			particle.at
			+ (particle.speed + Vector2(0.0, particle.gravity * particle.age)) * particle.age
		)
		var color: Color = Color(particle.color, particle.color.a * (1.0 - along * along))
		draw_set_transform(at, particle.spin * particle.age, size)
		draw_texture(particle.texture, -particle.texture.get_size() / 2.0, color)


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	Atlas.adopt(self)
	frame.happened.connect(_on_happened)
	grid.changed.connect(func() -> void: _floors = _grid.size().y)
	_floors = grid.size().y


func advance() -> void:
	if particles:
		queue_redraw()
		for particle: Particle in particles:
			particle.age += _frame.delta
		particles = particles.filter(
			func(particle: Particle) -> bool: return particle.age < particle.life
		)


func _on_happened(event: VaultEvent) -> void:
	var new_floors: Array = range(_floors, _grid.size().y)
	_floors = _grid.size().y
	if Motion.is_reduced():
		return
	for depth: int in new_floors:
		_raise_dust(Cells.rect_of(Vector2i(_grid.shaft_column(), depth)), dust_color)
		_flourish(_floor_area(depth), merge_delay)
	if event.has_cell:
		if _frame.cells.grow(2).has_point(event.cell):
			_on_room_event(event.type, event.cell)
	elif event.type == VaultEvent.DOOR_BROKE:
		_raise_dust(_door_area(WorldFrame.CELL.x / 2.0), smoke_color)
	elif event.type in DWELLER_EVENTS:
		var at: Vector2 = crowd.point_of(event.dweller) - Vector2(0.0, Figure.HEIGHT / 2.0)
		if _frame.view.has_point(at):
			_on_dweller_event(event, at)


func _on_dweller_event(event: VaultEvent, head: Vector2) -> void:
	if event.type == VaultEvent.HIT:
		_show_blow(head)
	elif event.type != VaultEvent.LIVED:
		_cheer(head, event.type in [VaultEvent.PAIRED, VaultEvent.BORN])
	elif event.occasion == OccasionCode.BREAK:
		_show_outburst(head, dust, smoke_color, outburst_anger)
	elif event.occasion == OccasionCode.HIGH:
		_show_outburst(head, glow, gold, gold)


func _on_room_event(type: String, cell: Vector2i) -> void:
	var room: RoomReport = Reports.room_at(_grid, cell)
	var whole: Rect2 = Cells.rect_of_room(room) if room else Cells.rect_of(cell)
	match type:
		VaultEvent.BUILT, VaultEvent.DEMOLISHED:
			_raise_dust(Cells.rect_of(cell), dust_color)
			if room and room.width > 1:
				_flourish(whole, merge_delay)
		VaultEvent.REBUILT, VaultEvent.RUSHED, VaultEvent.INSULATED:
			_flourish(whole, 0.0)
		VaultEvent.SURVEYED:
			_flourish(_floor_area(cell.y), 0.0)
		VaultEvent.REVEALED:
			_raise_dust(Cells.rect_of(cell), dust_color)
		VaultEvent.FOUND:
			_flourish(Cells.rect_of(cell), merge_delay)
		VaultEvent.SEAM_SPENT, VaultEvent.ROOM_LOST:
			_raise_dust(Cells.rect_of(cell), smoke_color)
		VaultEvent.BROKE_DOWN:
			_raise_dust(whole, smoke_color)
		VaultEvent.QUELLED:
			_raise_dust(whole if room else _door_area(0.0), steam_color)


## The part of a floor that is on screen.
func _floor_area(depth: int) -> Rect2:
	var first: int = clampi(_frame.cells.position.x, 0, _grid.size().x - 1)
	var end: int = clampi(_frame.cells.end.x, first + 1, _grid.size().x)
	return Cells.rect_of(Vector2i(first, depth), end - first)


func _door_area(shift: float) -> Rect2:
	var area: Rect2 = AffectedRoomView.doorstep_of(_grid)
	area.position.x += shift
	return area


## Stars that fly off a blow.
func _show_blow(at: Vector2) -> void:
	for index: int in blow_count:
		var spark: Particle = _add(star, gold, Rect2(at, Vector2.ZERO), blow_life)
		spark.at.y += Figure.HEIGHT / 4.0
		spark.speed = (
			Vector2.from_angle(_random.randf() - index * PI / blow_count - 1.0) * blow_speed
		)
		spark.growth = glint_growth
		spark.spin = chip_spin


## A ring of stars that spreads from a swelling cloud or glow.
func _show_outburst(at: Vector2, cloud: Texture2D, cloud_color: Color, color: Color) -> void:
	var point: Rect2 = Rect2(at, Vector2.ZERO)
	var middle: Particle = _add(cloud, cloud_color, point, outburst_life)
	middle.growth = dust_sizes.y
	for index: int in outburst_count:
		var spark: Particle = _add(star, color, point, outburst_life)
		spark.speed = Vector2.from_angle(index * TAU / outburst_count) * outburst_speed
		spark.size *= glint_sizes.y
		spark.growth = glint_growth
		spark.spin = glint_spin


func _raise_dust(area: Rect2, color: Color) -> void:
	for index: int in dust_count * int(area.size.x / WorldFrame.CELL.x):
		var cloud: Particle = _add(
			dust, color.lightened(_random.randf() * 0.3), area.grow(-14.0), dust_life
		)
		cloud.size *= _random.randf_range(dust_sizes.x, dust_sizes.y)
		cloud.growth = dust_growth
		cloud.speed = ((cloud.at - area.get_center()) / 60.0).limit_length() * dust_spread
		cloud.speed.y -= dust_rise
		cloud.spin = _random.randf_range(-dust_spin, dust_spin)
		var bit: Particle = _add(chip, Color.WHITE, area.grow(-24.0), chip_life)
		bit.speed.x = _random.randf_range(-chip_spread, chip_spread)
		bit.speed.y = -_random.randf_range(chip_rises.x, chip_rises.y)
		bit.gravity = chip_gravity
		bit.spin = _random.randf_range(-chip_spin, chip_spin)


## A wave of light that runs the length of the room, with glints in its wake.
func _flourish(area: Rect2, delay: float) -> void:
	var inside: Rect2 = area.grow(-12.0)
	var sweep: float = sweep_time + sweep_time_a_cell * area.size.x / WorldFrame.CELL.x
	var wave: Particle = _add(glow, gold.lightened(0.5), Rect2(inside.position, Vector2.ZERO), 0.0)
	wave.at.y = area.get_center().y
	wave.size = wave_size
	wave.life = sweep * 1.15
	wave.speed.x = inside.size.x / sweep
	wave.age = -delay
	for index: int in glint_count * int(area.size.x / WorldFrame.CELL.x):
		var glint: Particle = _add(star, gold.lightened(_random.randf()), inside, glint_life)
		glint.age = -delay - sweep * (glint.at.x - inside.position.x) / inside.size.x
		glint.size *= _random.randf_range(glint_sizes.x, glint_sizes.y)
		glint.growth = glint_growth
		glint.speed.y = -glint_rise
		glint.spin = glint_spin


func _cheer(at: Vector2, is_love: bool) -> void:
	for index: int in cheer_count:
		var around: Rect2 = Rect2(at, Vector2.ZERO).grow(7.0)
		var mark: Particle = _add(
			love if is_love else star, Color.WHITE if is_love else gold, around, cheer_life
		)
		mark.age = -cheer_stagger * index
		mark.size *= cheer_size
		mark.speed = cheer_speed * Vector2(index - (cheer_count - 1) / 2.0, -1.0)


## Adds a particle at a random point of [param area], which lasts up to [param life] seconds.
func _add(texture: Texture2D, color: Color, area: Rect2, life: float) -> Particle:
	var particle: Particle = Particle.new()
	particle.texture = texture
	particle.color = color
	particle.at = area.position + area.size * Vector2(_random.randf(), _random.randf())
	particle.life = life * _random.randf_range(0.6, 1.0)
	particles.append(particle)
	return particle

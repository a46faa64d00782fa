class_name Effects
extends Node2D
## Dust, sparks and glints that answer what happens. They run in real time, in a pause too.

const DUST: Color = Color("#c7a67f")
const SMOKE: Color = Color("#303853")
const GOLD: Color = Color("#ffdf8a")

@export var crowd: Crowd
@export var dust: Texture2D
@export var chip: Texture2D
@export var star: Texture2D
@export var glow: Texture2D
@export var love: Texture2D

var motes: Array[Mote] = []

var _grid: VaultGrid
var _stage: Stage
var _dice: RandomNumberGenerator = RandomNumberGenerator.new()


class Mote:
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
	## Starts below zero for one that comes later.
	var age: float = 0.0


func _draw() -> void:
	for mote: Mote in motes:
		if mote.age < 0.0:
			continue
		var along: float = mote.age / mote.life
		var size: Vector2 = mote.size * lerpf(1.0, mote.growth, ease(along, 0.4))
		var at: Vector2 = mote.at + (mote.speed + Vector2(0.0, mote.gravity * mote.age)) * mote.age
		var color: Color = Color(mote.color, mote.color.a * (1.0 - along * along))
		draw_set_transform(at, mote.spin * mote.age, size)
		draw_texture(mote.texture, -mote.texture.get_size() / 2.0, color)


func show_vault(grid: VaultGrid, stage: Stage) -> void:
	_grid = grid
	_stage = stage
	Atlas.adopt(self)
	grid.happened.connect(_on_happened)


func advance() -> void:
	if motes:
		queue_redraw()
		for mote: Mote in motes:
			mote.age += _stage.delta
		motes = motes.filter(func(mote: Mote) -> bool: return mote.age < mote.life)


func _on_happened(event: Dictionary) -> void:
	if Motion.is_reduced():
		return
	var type: String = event["type"]
	if "cell" in event:
		var cell: Vector2i = event["cell"]
		if _stage.cells.grow(2).has_point(cell):
			_on_works(type, cell)
	elif type in ["levelled_up", "grew_up", "paired", "born"]:
		var id: int = event["dweller"]
		var at: Vector2 = crowd.point_of(id) - Vector2(0.0, Figure.HEIGHT / 2.0)
		if _stage.view.has_point(at):
			_cheer(at, type in ["paired", "born"])


func _on_works(type: String, cell: Vector2i) -> void:
	var room: Dictionary = _grid.room_at(cell)
	var whole: Rect2 = VaultView.rect_of_room(room) if room else VaultView.rect_of(cell)
	match type:
		"built", "demolished":
			_raise_dust(VaultView.rect_of(cell), DUST)
			if room and room["width"] > 1:
				_flourish(whole, 0.25)
		"rebuilt", "rushed":
			_flourish(whole, 0.0)
		"broke_down":
			_raise_dust(whole, SMOKE)


func _raise_dust(area: Rect2, color: Color) -> void:
	for index: int in 22 * int(area.size.x / Stage.CELL.x):
		var cloud: Mote = _add(dust, color.lightened(_dice.randf() * 0.3), area.grow(-14.0), 1.0)
		cloud.size *= _dice.randf_range(1.8, 3.0)
		cloud.growth = 1.5
		cloud.speed = (cloud.at - area.get_center()).limit_length(60.0) * 0.5 - Vector2(0.0, 10.0)
		cloud.spin = _dice.randf_range(-0.8, 0.8)
		var bit: Mote = _add(chip, Color.WHITE, area.grow(-24.0), 0.8)
		bit.speed = Vector2(_dice.randf_range(-90.0, 90.0), _dice.randf_range(-150.0, -30.0))
		bit.gravity = 240.0
		bit.spin = _dice.randf_range(-9.0, 9.0)


## A wave of light that runs the length of the room, with glints in its wake.
func _flourish(area: Rect2, delay: float) -> void:
	var inside: Rect2 = area.grow(-12.0)
	var sweep: float = 0.3 + area.size.x / 1600.0
	var wave: Mote = _add(glow, GOLD.lightened(0.5), Rect2(inside.position, Vector2.ZERO), 0.0)
	wave.at.y = area.get_center().y
	wave.size = Vector2(3.0, 4.5)
	wave.life = sweep * 1.15
	wave.speed.x = inside.size.x / sweep
	wave.age = -delay
	for index: int in 16 * int(area.size.x / Stage.CELL.x):
		var glint: Mote = _add(star, GOLD.lightened(_dice.randf()), inside, 0.9)
		glint.age = -delay - sweep * (glint.at.x - inside.position.x) / inside.size.x
		glint.size *= _dice.randf_range(0.9, 1.8)
		glint.growth = 0.3
		glint.speed.y = -22.0
		glint.spin = 2.0


func _cheer(at: Vector2, is_love: bool) -> void:
	for index: int in 3:
		var around: Rect2 = Rect2(at, Vector2.ZERO).grow(7.0)
		var mark: Mote = _add(
			love if is_love else star, Color.WHITE if is_love else GOLD, around, 1.3
		)
		mark.age = -0.2 * index
		mark.size *= 0.8
		mark.speed = Vector2(6.0 * (index - 1), -16.0)


## Somewhere in [param area], for up to [param life] seconds.
func _add(texture: Texture2D, color: Color, area: Rect2, life: float) -> Mote:
	var mote: Mote = Mote.new()
	mote.texture = texture
	mote.color = color
	mote.at = area.position + area.size * Vector2(_dice.randf(), _dice.randf())
	mote.life = life * _dice.randf_range(0.6, 1.0)
	motes.append(mote)
	return mote

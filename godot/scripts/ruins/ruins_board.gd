class_name RuinsBoard
extends Control
## The picture of a level. It follows the hero, and acts out each turn without holding up the next.

## An event of the turn is being acted out.
signal shown(event: Dictionary)
## Other tiles are under the pointer now.
signal scrolled

const TILE: float = RuinsArt.TILE
## The board's height in tiles: the hero's sight both ways, and the hints.
const ROWS: float = 15.5
## How far the level's edge may come into the clearing, in tiles.
const MARGIN: float = 2.0
## The foes answer so much later than the hero.
const BEAT: float = 0.1
const KNIFE_TIME: float = 0.03

## The space between the cards.
@export var clearing: Control
## The cards, which may hide the exit.
@export var covers: Array[Control] = []
## The time that closes two thirds of the gap to the hero.
@export_range(0.01, 1.0, 0.01, "suffix:s") var easing: float = 0.09

var art: RuinsArt = RuinsArt.new()
var hero: RuinsHero
var foes: Dictionary[int, RuinsFoe] = {}

var _state: Dictionary = {}
## What is yet to be acted out, in order, as [code][time, callable][/code].
var _cues: Array[Array] = []
var _clock: float = 0.0
var _beam: Vector2
var _goal: Vector2

@onready var ground: RuinsGround = $World/Ground
@onready var marks: RuinsMarks = $World/Marks
@onready var _world: Node2D = $World
@onready var _pieces: Node2D = $World/Pieces
@onready var _effects: RuinsEffects = $World/Effects
@onready var _signs: Node2D = $World/Signs


func _ready() -> void:
	ground.art = art
	marks.art = art
	_effects.art = art
	_signs.draw.connect(_draw_signs)
	resized.connect(_fit, CONNECT_DEFERRED)
	get_viewport().size_changed.connect(_fit, CONNECT_DEFERRED)
	clearing.item_rect_changed.connect(_fit, CONNECT_DEFERRED)


func _process(delta: float) -> void:
	if not hero or not is_visible_in_tree():
		return
	_clock += delta
	_play_until(_clock)
	var share: float = 1.0 if Motion.is_reduced() else 1.0 - exp(-delta / easing)
	_beam = _beam.lerp(hero.facing, share)
	ground.carry_lantern(hero.position, _beam)
	_signs.queue_redraw()
	if _world.position != _goal:
		var is_there: bool = _world.position.distance_to(_goal) < 0.5
		_world.position = _goal if is_there else _world.position.lerp(_goal, share)
		scrolled.emit()


func begin(state: Dictionary, tiles: PackedByteArray, appearance: Appearance) -> void:
	_cues.clear()
	_effects.clear()
	foes.clear()
	for piece: Node in _pieces.get_children():
		piece.free()
	_state = state
	hero = RuinsHero.new()
	hero.appearance = appearance
	hero.facing = RuinsArt.WAYS[state["facing"]]
	_beam = hero.facing
	_place(hero, state)
	if state.get("outcome") == "died":
		hero.fall()
	ground.forget()
	ground.show_level(state, tiles)
	_show_the_rest()
	_fit()


func show_turn(state: Dictionary, tiles: PackedByteArray, events: Array[Dictionary]) -> void:
	_play_until(INF)
	var healed: int = state["hero"]["health"] - _state["hero"]["health"]
	var at: Vector2i = state["at"]
	_state = state
	hero.facing = RuinsArt.WAYS[state["facing"]]
	hero.step_to(at)
	ground.show_level(state, tiles)
	_follow()
	var time: float = _clock
	var is_foes_turn: bool = false
	for event: Dictionary in events:
		if event["type"] in ["spotted", "crept", "hurt", "ended"] and not is_foes_turn:
			is_foes_turn = true
			_cues.append([time, _show_the_rest])
		if event["type"] == "hurt":
			healed += event["health"]
			time += Motion.time(BEAT)
		_cues.append([time, _act_out.bind(event)])
		if event["type"] == "threw":
			time += _flight_time(event)
	if not is_foes_turn:
		_cues.append([time, _show_the_rest])
	_play_until(_clock)
	if healed > 0:
		_effects.say("+%d" % healed, RuinsArt.middle_of(at), RuinsArt.HEALING)


## The hero starts that way, and thinks better of it.
func bump(way: Vector2i) -> void:
	hero.lunge(Vector2(way) * 0.3)


## [param point] is in the board's own coordinates, as is [method point_of]'s result.
func tile_at(point: Vector2) -> Vector2i:
	return Vector2i((_world.transform.affine_inverse() * point / TILE).floor())


func point_of(tile: Vector2i) -> Vector2:
	return _world.transform * RuinsArt.middle_of(tile)


## Whether the exit is off the screen or under a card.
func is_exit_hidden() -> bool:
	var exit: Vector2i = _state["exit"]
	var point: Vector2 = global_position + point_of(exit)
	var hides: Callable = func(cover: Control) -> bool:
		return cover.visible and cover.get_global_rect().has_point(point)
	return exit.x >= 0 and (not get_global_rect().has_point(point) or covers.any(hides))


func _play_until(time: float) -> void:
	while _cues and _cues[0][0] <= time:
		var cue: Callable = _cues.pop_front()[1]
		cue.call()


func _act_out(event: Dictionary) -> void:
	var here: Vector2 = RuinsArt.middle_of(hero.tile)
	var foe: RuinsFoe = foes.get(event.get("foe", 0))
	match event["type"]:
		"threw":
			var to: Vector2i = event["to"]
			hero.lunge(Vector2(hero.facing) * 0.4)
			_effects.throw(here, RuinsArt.middle_of(to), _flight_time(event))
		"hit":
			_show_hit(event, foe)
		"hurt":
			_show_hurt(event, foe)
		"took":
			_effects.raise("things/%s" % event["thing"], here)
		"grew":
			_effects.burst(RuinsEffects.Sort.RING, here + RuinsPiece.FEET, RuinsArt.WAY_OUT)
			_effects.say(tr("Level %d") % event["level"], here, RuinsArt.WAY_OUT, 1.4)
		"spotted" when foe:
			_effects.raise("marks/alarm", RuinsArt.middle_of(foe.tile), RuinsArt.DANGER)
		"ended" when event["outcome"] == "died":
			hero.fall()
		"ended":
			hero.fade_to(Color.TRANSPARENT, 0.5)
	shown.emit(event)


func _show_hit(event: Dictionary, foe: RuinsFoe) -> void:
	var tile: Vector2i = event["at"]
	var at: Vector2 = RuinsArt.middle_of(tile)
	if tile == hero.tile + hero.facing:
		hero.lunge(hero.facing)
	_effects.say("−%d" % event["damage"], at, RuinsArt.LIGHT)
	_effects.burst(RuinsEffects.Sort.SPARKS, at, RuinsArt.LIGHT)
	if foe:
		foe.flinch()
	if foe and event["left"] == 0:
		foes.erase(event["foe"])
		foe.die()
		ground.wrecks.append(tile)
		ground.queue_redraw()


func _show_hurt(event: Dictionary, foe: RuinsFoe) -> void:
	var here: Vector2 = RuinsArt.middle_of(hero.tile)
	if foe:
		foe.lunge(hero.tile - foe.tile)
	if event["armour"] > 0:
		_effects.say("−%d" % event["armour"], here, RuinsArt.ARMOUR)
		_effects.burst(RuinsEffects.Sort.SPARKS, here, RuinsArt.ARMOUR)
	if event["health"] > 0:
		_effects.say("−%d" % event["health"], here, RuinsArt.DANGER)
		hero.flinch()


## The foes and the things, as the turn has left them.
func _show_the_rest() -> void:
	marks.show_level(_state)
	var gone: Dictionary[int, RuinsFoe] = foes.duplicate()
	for foe: Dictionary in _state["foes"]:
		var id: int = foe["id"]
		if not gone.erase(id):
			foes[id] = RuinsFoe.new()
			foes[id].modulate.a = 0.0
			_place(foes[id], foe)
		foes[id].show_foe(foe, hero.tile)
	for id: int in gone:
		foes.erase(id)
		gone[id].vanish()


func _place(piece: RuinsPiece, report: Dictionary) -> void:
	var tile: Vector2i = report["at"]
	piece.art = art
	_pieces.add_child(piece)
	piece.stand_on(tile)


func _flight_time(throw: Dictionary) -> float:
	var to: Vector2i = throw["to"]
	return Motion.time(KNIFE_TIME * hero.tile.distance_to(to))


func _fit() -> void:
	if not hero or not is_inside_tree():
		return
	var density: float = get_viewport().get_final_transform().get_scale().y
	art.pixels = maxi(floori(minf(size.y, clearing.size.x * 1.1) * density / ROWS), 8)
	_world.scale = Vector2.ONE * art.pixels / density / TILE
	marks.queue_redraw()
	for piece: RuinsPiece in _pieces.get_children():
		piece.repaint()
	_follow()
	_world.position = _goal
	ground.keep_to(_window())


func _follow() -> void:
	var side: float = TILE * _world.scale.x
	var tiles: Vector2i = _state["size"]
	var free: Rect2 = _free_area().grow(-MARGIN * side)
	var centred: Vector2 = free.get_center() - RuinsArt.middle_of(hero.tile) * _world.scale
	# A level that fits stays still in the middle.
	var slack: Vector2 = free.size - Vector2(tiles) * side
	var spare: Vector2 = slack.max(Vector2.ZERO) / 2.0
	_goal = centred.clamp(free.position + slack - spare, free.position + spare)
	var density: float = art.pixels / side
	_goal = (_goal * density).round() / density
	ground.keep_to(_window())


## The tiles that show at any time on the way to the goal.
func _window() -> Rect2i:
	var side: float = TILE * _world.scale.x
	var area: Rect2 = Rect2(-_goal, size).merge(Rect2(-_world.position, size))
	return Rect2i(Rect2(area.position / side, area.size / side)).grow(2)


func _free_area() -> Rect2:
	return Rect2(clearing.global_position - global_position, clearing.size)


## The hero's facing, and the way to the exit.
func _draw_signs() -> void:
	if not hero or "outcome" in _state:
		return
	var reach: Vector2 = Vector2(hero.facing) * (38.0 if hero.facing == Vector2i.UP else 29.0)
	if marks.flights.is_empty():
		art.point(_signs, hero.position + reach, hero.facing, 30.0, RuinsArt.LIGHT)
	if not is_exit_hidden():
		return
	var exit: Vector2i = _state["exit"]
	var rim: Rect2 = (_world.transform.affine_inverse() * _free_area()).grow(-42.0)
	var at: Vector2 = RuinsArt.middle_of(exit).clamp(rim.position, rim.end)
	var way: Vector2 = at.direction_to(RuinsArt.middle_of(exit))
	art.put(_signs, "marks/glow", at, 72.0, RuinsArt.INK)
	art.put(_signs, "exit", at, 28.0)
	art.point(_signs, at + way * 27.0, way, 40.0, RuinsArt.WAY_OUT)

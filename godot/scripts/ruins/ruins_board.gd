class_name RuinsBoard
extends Control
## The picture of a level. It follows the hero, and animates each turn without delaying the next.

## An event of the turn is being animated.
signal shown(event: RuinsEvent)
## The view has moved, so another tile may be under the pointer.
signal scrolled

const TILE: float = RuinsArt.TILE
## The board's height in tiles, which fits the hero's sight up and down, and the line of hints.
const ROWS: float = 15.5
## How far the level's edge may come into [member clearing], in tiles.
const MARGIN: float = 2.0
## The seconds by which each foe's blow is animated after the step before it.
const BEAT: float = 0.1
const KNIFE_TIME: float = 0.03
## The first of these events in a turn shows that the hero's part of it is over.
const AFTER_THE_HERO: Array[String] = [
	RuinsEvent.SPOTTED,
	RuinsEvent.CREPT,
	RuinsEvent.HURT,
	RuinsEvent.READIED,
	RuinsEvent.FIRED,
	RuinsEvent.CHARGED,
	RuinsEvent.LEAPT,
	RuinsEvent.HOWLED,
	RuinsEvent.ENDED,
]

## The part of the screen that no card covers.
@export var clearing: Control
## The cards, which may hide the exit.
@export var covers: Array[Control] = []
## The time that closes two thirds of the gap to the hero.
@export_range(0.01, 1.0, 0.01, "suffix:s") var easing: float = 0.09

var art: RuinsArt = RuinsArt.new()
var hero: RuinsHero
var foes: Dictionary[int, RuinsFoe] = {}

var _state: RunReport
## What is yet to be animated, in order of time.
var _queue: Array[Step] = []
var _clock: float = 0.0
var _lantern_direction: Vector2
var _goal: Vector2

@onready var ground: RuinsGround = $World/Ground
@onready var marks: RuinsMarks = $World/Marks
@onready var _world: Node2D = $World
@onready var _pieces: Node2D = $World/Pieces
@onready var _effects: RuinsEffects = $World/Effects
@onready var _signs: Node2D = $World/Signs


class Step:
	var time: float
	var action: Callable

	func _init(its_time: float, its_action: Callable) -> void:
		time = its_time
		action = its_action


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
	_lantern_direction = _lantern_direction.lerp(hero.facing, share)
	ground.carry_lantern(hero.position, _lantern_direction)
	_signs.queue_redraw()
	if _world.position != _goal:
		var is_there: bool = _world.position.distance_to(_goal) < 0.5
		_world.position = _goal if is_there else _world.position.lerp(_goal, share)
		scrolled.emit()


func begin(
	state: RunReport, tiles: PackedByteArray, appearance: Appearance, gear: Array[GearLook]
) -> void:
	_queue.clear()
	_effects.clear()
	foes.clear()
	for piece: Node in _pieces.get_children():
		piece.free()
	_state = state
	hero = RuinsHero.new()
	hero.appearance = appearance
	hero.gear = gear
	hero.show_hero(state)
	_lantern_direction = hero.facing
	_place(hero, state.at)
	if state.outcome == RuinsOutcomeCode.DIED:
		hero.fall()
	ground.forget()
	ground.show_level(state, tiles)
	_show_foes_and_things()
	_fit()


func show_turn(state: RunReport, tiles: PackedByteArray, events: Array[RuinsEvent]) -> void:
	_play_until(INF)
	var healed: int = state.hero.health - _state.hero.health
	_state = state
	hero.show_hero(state)
	hero.step_to(state.at)
	ground.show_level(state, tiles)
	_follow()
	var time: float = _clock
	var is_foes_turn: bool = false
	for event: RuinsEvent in events:
		if event.type in AFTER_THE_HERO and not is_foes_turn:
			is_foes_turn = true
			_queue.append(Step.new(time, _show_foes_and_things))
		if event.type in [RuinsEvent.HURT, RuinsEvent.HARMED]:
			healed += event.health
			time += Motion.time(BEAT)
		_queue.append(Step.new(time, _animate.bind(event)))
		if event.type == RuinsEvent.THREW:
			time += _flight_time(event)
	if not is_foes_turn:
		_queue.append(Step.new(time, _show_foes_and_things))
	_play_until(_clock)
	for vent: Vector2i in state.steaming:
		_effects.puff("marks/cloud", RuinsArt.middle_of(vent), 72.0)
	if healed > 0:
		_effects.say("+%d" % healed, RuinsArt.middle_of(state.at), RuinsArt.HEALING)


## Nudges the hero toward a wall and back.
func bump(way: Vector2i) -> void:
	hero.lunge(Vector2(way) * 0.3)


## [param point] is in the board's own coordinates, as is [method point_of]'s result.
func tile_at(point: Vector2) -> Vector2i:
	return Vector2i((_world.transform.affine_inverse() * point / TILE).floor())


func point_of(tile: Vector2i) -> Vector2:
	return _world.transform * RuinsArt.middle_of(tile)


## Whether the exit is off the screen or under a card.
func is_exit_hidden() -> bool:
	var point: Vector2 = global_position + point_of(_state.exit)
	var hides: Callable = func(cover: Control) -> bool:
		return cover.visible and cover.get_global_rect().has_point(point)
	return _state.exit.x >= 0 and (not get_global_rect().has_point(point) or covers.any(hides))


func _play_until(time: float) -> void:
	while _queue and _queue[0].time <= time:
		var step: Step = _queue.pop_front()
		step.action.call()


func _animate(event: RuinsEvent) -> void:
	var here: Vector2 = RuinsArt.middle_of(hero.tile)
	var foe: RuinsFoe = foes.get(event.foe) if event.has_foe else null
	match event.type:
		RuinsEvent.THREW:
			hero.lunge(Vector2(hero.facing) * 0.4)
			_effects.throw(here, RuinsArt.middle_of(event.to), _flight_time(event))
		RuinsEvent.HIT:
			_show_hit(event, foe)
		RuinsEvent.HURT, RuinsEvent.HARMED:
			_show_hurt(event, foe)
		RuinsEvent.BOUNCED:
			_effects.burst(RuinsEffects.Kind.SPARKS, RuinsArt.middle_of(event.at), RuinsArt.ARMOUR)
		RuinsEvent.FIRED:
			_effects.shoot(RuinsArt.middle_of(event.at), RuinsArt.middle_of(event.to))
		RuinsEvent.CHARGED when not event.hits:
			_effects.puff("marks/cloud", RuinsArt.middle_of(event.to), 60.0)
		RuinsEvent.HOWLED:
			_effects.puff("marks/ring", RuinsArt.middle_of(event.at), 300.0, RuinsArt.THREAT)
		RuinsEvent.BURST:
			_effects.puff("marks/blast", RuinsArt.middle_of(event.at), TILE * 3.0)
		RuinsEvent.USED when event.thing == ThingCode.FLARE:
			_effects.puff("marks/glow", here, TILE * 12.0, Color(RuinsArt.LIGHT, 0.7))
		RuinsEvent.USED when event.thing == ThingCode.SMOKE:
			_effects.puff("marks/cloud", here, TILE * 3.0)
		RuinsEvent.TOOK:
			_effects.raise("things/%s" % event.thing, here)
		RuinsEvent.GREW:
			_effects.burst(RuinsEffects.Kind.RING, here + RuinsPiece.FEET, RuinsArt.WAY_OUT)
			_effects.say(tr("Level %d") % event.level, here, RuinsArt.WAY_OUT, 1.4)
		RuinsEvent.SPOTTED when foe:
			_effects.raise("marks/alarm", RuinsArt.middle_of(foe.tile), RuinsArt.DANGER)
		RuinsEvent.ENDED when event.outcome == RuinsOutcomeCode.DIED:
			hero.fall()
		RuinsEvent.ENDED:
			hero.fade_to(Color.TRANSPARENT, 0.5)
	shown.emit(event)


func _show_hit(event: RuinsEvent, foe: RuinsFoe) -> void:
	var at: Vector2 = RuinsArt.middle_of(event.at)
	if event.at == hero.tile + hero.facing and not event.has_cause:
		hero.lunge(hero.facing)
	_effects.say("−%d" % event.damage, at, RuinsArt.LIGHT)
	_effects.burst(RuinsEffects.Kind.SPARKS, at, RuinsArt.LIGHT)
	if foe:
		foe.flinch()
	if foe and event.left == 0:
		foes.erase(event.foe)
		foe.die()
	if event.left == 0:
		ground.wrecks.append(event.at)
		ground.queue_redraw()


func _show_hurt(event: RuinsEvent, foe: RuinsFoe) -> void:
	var here: Vector2 = RuinsArt.middle_of(hero.tile)
	if foe and foe.tile.distance_squared_to(hero.tile) == 1:
		foe.lunge(hero.tile - foe.tile)
	if event.armour > 0:
		_effects.say("−%d" % event.armour, here, RuinsArt.ARMOUR)
		_effects.burst(RuinsEffects.Kind.SPARKS, here, RuinsArt.ARMOUR)
	if event.health > 0:
		_effects.say("−%d" % event.health, here, RuinsArt.DANGER)
		hero.flinch()


## Shows the foes and the things as they are at the end of the turn.
func _show_foes_and_things() -> void:
	marks.show_level(_state)
	var gone: Dictionary[int, RuinsFoe] = foes.duplicate()
	for foe: KnownFoeReport in _state.foes:
		if not gone.erase(foe.id):
			foes[foe.id] = RuinsFoe.new()
			foes[foe.id].modulate.a = 0.0
			_place(foes[foe.id], foe.at)
		foes[foe.id].show_foe(foe, hero.tile)
	for id: int in gone:
		foes.erase(id)
		gone[id].vanish()


func _place(piece: RuinsPiece, tile: Vector2i) -> void:
	piece.art = art
	_pieces.add_child(piece)
	piece.stand_on(tile)


func _flight_time(throw: RuinsEvent) -> float:
	return Motion.time(KNIFE_TIME * hero.tile.distance_to(throw.to))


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
	var free: Rect2 = _free_area().grow(-MARGIN * side)
	var centred: Vector2 = free.get_center() - RuinsArt.middle_of(hero.tile) * _world.scale
	# A level that fits stays still in the middle.
	var slack: Vector2 = free.size - Vector2(_state.size) * side
	var spare: Vector2 = slack.max(Vector2.ZERO) / 2.0
	_goal = centred.clamp(free.position + slack - spare, free.position + spare)
	var density: float = art.pixels / side
	_goal = (_goal * density).round() / density
	ground.keep_to(_window())


## The tiles that are visible at any time while the view scrolls to its goal.
func _window() -> Rect2i:
	var side: float = TILE * _world.scale.x
	var area: Rect2 = Rect2(-_goal, size).merge(Rect2(-_world.position, size))
	return Rect2i(Rect2(area.position / side, area.size / side)).grow(2)


func _free_area() -> Rect2:
	return Rect2(clearing.global_position - global_position, clearing.size)


## Draws an arrow for the hero's facing, and one toward the exit if that is hidden.
func _draw_signs() -> void:
	if not hero or _state.has_outcome:
		return
	var reach: Vector2 = Vector2(hero.facing) * (38.0 if hero.facing == Vector2i.UP else 29.0)
	if marks.flights.is_empty():
		art.point(_signs, hero.position + reach, hero.facing, 30.0, RuinsArt.LIGHT)
	if not is_exit_hidden():
		return
	var rim: Rect2 = (_world.transform.affine_inverse() * _free_area()).grow(-42.0)
	var at: Vector2 = RuinsArt.middle_of(_state.exit).clamp(rim.position, rim.end)
	var way: Vector2 = at.direction_to(RuinsArt.middle_of(_state.exit))
	art.put(_signs, "marks/glow", at, 72.0, RuinsArt.INK)
	art.put(_signs, "exit", at, 28.0)
	art.point(_signs, at + way * 27.0, way, 40.0, RuinsArt.WAY_OUT)

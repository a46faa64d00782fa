class_name RuinsMarks
extends Node2D
## Draws what the lantern's shader doesn't darken: the exit, the story, hazards, things, and the
## player's route and aim.

const THING: float = 32.0
const REMEMBERED: Color = Color(0.55, 0.62, 0.85)
const NOWHERE: Vector2i = Vector2i.MIN

@export var ground: RuinsGround

var art: RuinsArt
## The tiles of the route that the hero walks, or would walk after a click.
var trail: Array[Vector2i] = []
## Whether a click would take only the trail's first step.
var is_trail_cut: bool = false
## Direction → where a knife would stop, while the hero aims.
var flights: Dictionary[String, Vector2i] = {}
## The direction in [member flights] that the pointer is on, if any.
var picked: String = ""
## The tile of the foe that is looked at.
var target: Vector2i = NOWHERE

var _state: RunReport


func show_level(state: RunReport) -> void:
	_state = state
	queue_redraw()


func _draw() -> void:
	if not _state:
		return
	_draw_exit()
	_draw_story()
	_draw_dangers()
	_draw_things()
	_draw_trail()
	for way: String in flights:
		_draw_flight(way)
	if target != NOWHERE:
		art.put(self, "marks/corners", RuinsArt.middle_of(target), 54.0, RuinsArt.LIGHT)


func _draw_exit() -> void:
	if _state.exit.x < 0:
		return
	var at: Vector2 = RuinsArt.middle_of(_state.exit)
	var is_known: bool = ground.has(_state.exit, RuinsRun.KNOWN)
	art.put(self, "marks/glow", at, 120.0, Color(RuinsArt.WAY_OUT, 0.4 if is_known else 0.15))
	art.put(self, "exit", at, RuinsArt.TILE, Color.WHITE if is_known else Color(0.4, 0.5, 0.55))


func _draw_story() -> void:
	if not _state.story:
		return
	var at: Vector2 = RuinsArt.middle_of(_state.story.at)
	if not _state.story.has_chosen:
		art.put(self, "marks/glow", at, 130.0, Color(RuinsArt.STORY, 0.55))
	art.put(self, "story", at, RuinsArt.TILE, _tint_at(_state.story.at))


func _draw_dangers() -> void:
	for one: PlacedHazardReport in _state.hazards:
		var at: Vector2 = RuinsArt.middle_of(one.at)
		art.put(self, "hazards/" + one.hazard, at, RuinsArt.TILE, _tint_at(one.at))
	for tile: Vector2i in _state.guarded:
		var tint: Color = Color(
			RuinsArt.THREAT, 0.7 if ground.has(tile, RuinsRun.IN_SIGHT) else 0.3
		)
		art.put(self, "marks/reach", RuinsArt.middle_of(tile), RuinsArt.TILE, tint)
	for tile: Vector2i in _state.threats:
		art.put(self, "marks/threat", RuinsArt.middle_of(tile), RuinsArt.TILE, RuinsArt.THREAT)


func _tint_at(tile: Vector2i) -> Color:
	return Color.WHITE if ground.has(tile, RuinsRun.IN_SIGHT) else REMEMBERED


func _draw_things() -> void:
	# The shadows first, since each change of picture is a draw call.
	for is_shadow: bool in [true, false]:
		for lying: LyingReport in _state.things:
			var at: Vector2 = RuinsArt.middle_of(lying.at)
			var picture: String = "things/%s" % lying.thing
			var tint: Color = _tint_at(lying.at)
			if is_shadow:
				art.put(self, "marks/glow", at + Vector2(0, 5), 48.0, Color(RuinsArt.INK, 0.6))
			else:
				art.put(
					self, picture, at, 42.0 if lying.thing == ThingCode.SURVIVOR else THING, tint
				)


func _draw_trail() -> void:
	for index: int in trail.size():
		var is_sure: bool = index == 0 if is_trail_cut else ground.has(trail[index], RuinsRun.KNOWN)
		var tint: Color = Color(RuinsArt.WAY_OUT, 1.0 if is_sure else 0.35)
		var picture: String = "marks/corners" if index == trail.size() - 1 else "marks/dot"
		art.put(self, picture, RuinsArt.middle_of(trail[index]), 44.0, tint)


func _draw_flight(way: String) -> void:
	var step: Vector2i = RuinsArt.WAYS[way]
	var to: Vector2i = flights[way]
	var hits: bool = _state.foes.any(func(foe: KnownFoeReport) -> bool: return foe.at == to)
	for one: PlacedHazardReport in _state.hazards:
		hits = hits or (one.at == to and one.hazard == HazardCode.CANISTER)
	var tint: Color = RuinsArt.THREAT if hits else Color.WHITE
	tint.a = 1.0 if picked in ["", way] else 0.35
	for distance: int in range(1, roundi(_state.at.distance_to(to)) + int(not hits)):
		art.point(self, RuinsArt.middle_of(_state.at + step * distance), step, 40.0, tint)
	art.put(self, "marks/corners", RuinsArt.middle_of(to), 54.0, tint)

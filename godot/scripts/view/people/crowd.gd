@tool
class_name Crowd
extends Node2D
## Keeps a [Walker] for each person of the model, and moves those who are on screen.

signal door_used

## A spot may be as far from where the model has somebody as a room is wide.
const MARGIN: Vector2 = Vector2(3.0, 0.3)
## From the shaft's left edge.
const DOOR_X: float = -30.0
## Visitors are gone after one over this of the raiders' way.
const SCARE_HASTE: float = 50.0

@export var walker_scene: PackedScene
@export var rooms: VaultRooms
@export var lift: Lift
@export var incident: VaultIncident
## Of somebody who has just been hit.
@export_color_no_alpha var hurt_color: Color = Color("#ff8a7a")

@export_group("Distances")
## The door opens for a dweller who is this near.
@export_range(20.0, 320.0) var door_reach: float = 110.0
## From the selected dweller's head up to the pointer.
@export_range(0.0, 40.0) var pointer_gap: float = 9.0
## Where the cursor holds a carried dweller, from 0 at the feet to 1 at the crown.
@export_range(0.0, 1.0) var grip: float = 0.8
## Visitors hide once raiders have less than this share of their way left.
@export_range(0.0, 1.0) var scare_distance: float = 0.6

## By id.
var walkers: Dictionary[int, Walker] = {}
var selected: int = Selection.NOBODY
## Somebody who is shown at the cursor too.
var carried: int = Selection.NOBODY
var carried_to: Vector2
var daylight: Color = Color.WHITE

var _grid: VaultGrid
var _people: VaultPeople
var _stage: WorldFrame
var _figures: PackedFloat64Array = []
var _on_the_move: PackedInt32Array = []
var _is_stale: bool = true
## The last [method VaultCampaign.gear].
var _gear: Dictionary = {}
var _in_hand: int = Selection.NOBODY
var _held_for: float = 0.0

@onready var _pointer: Sprite2D = %Pointer
@onready var _dangler: Figure = %Dangler


func show_vault(grid: VaultGrid, stage: WorldFrame) -> void:
	_grid = grid
	_people = VaultPeople.of(grid)
	_stage = stage
	rooms.changed.connect(func() -> void: _is_stale = true)
	grid.changed.connect(_hand_out_gear)
	grid.happened.connect(_on_happened)
	_hand_out_gear()
	_pointer.texture = Atlas.of(_pointer.texture)


func advance() -> void:
	var before: int = _figures.size()
	_figures = _people.figures(_stage.fraction)
	var is_same_roll: bool = _figures.size() == before
	var seen: Rect2 = Rect2(
		_stage.view.position / WorldFrame.CELL, _stage.view.size / WorldFrame.CELL
	)
	seen = seen.grow_individual(MARGIN.x, 1.0 + MARGIN.y, MARGIN.x, MARGIN.y)
	for at: int in _due(is_same_roll):
		var id: int = int(_figures[at + VaultPeople.ID])
		var walker: Walker = walkers[id] if id in walkers else _add(id)
		_follow(walker, at, seen)
		if walker.visible and not walker.is_settled:
			_on_the_move.append(at)
	_is_stale = false
	if walkers.size() * VaultPeople.STRIDE > _figures.size():
		_remove_the_gone()
	_point()
	_dangle()


## The dweller nearest to [param point] within [param reach] of their body, or nobody.
func dweller_at(point: Vector2, reach: float) -> int:
	var found: int = Selection.NOBODY
	for walker: Walker in walkers.values():
		var offset: Vector2 = (point - walker.middle()).abs()
		offset[0 if walker.pose == Figure.Pose.LIE else 1] *= 0.45
		if walker.visible and offset.length() < reach and not walker.has(VaultPeople.VISITOR):
			reach = offset.length()
			found = walker.id
	return found


func point_of(id: int) -> Vector2:
	if id in walkers and walkers[id].visible:
		return walkers[id].middle()
	for at: int in range(0, _figures.size(), VaultPeople.STRIDE):
		if _figures[at + VaultPeople.ID] == id:
			var feet: float = WorldFrame.feet_y(_figures[at + VaultPeople.DEPTH])
			return Vector2(
				_figures[at + VaultPeople.X] * WorldFrame.CELL.x, feet - Figure.HEIGHT / 2.0
			)
	return Vector2.INF


func _on_happened(fields: Dictionary) -> void:
	var event: VaultEvent = VaultEvent.new(fields)
	if event.type == VaultEvent.EQUIPPED:
		_hand_out_gear()
	elif event.type == VaultEvent.HIT and event.dweller in walkers and not _stage.is_motion_reduced:
		walkers[event.dweller].hit_at = _stage.seconds


func _hand_out_gear() -> void:
	var gear: Dictionary = VaultCampaign.of(_grid).gear()
	if gear != _gear:
		_gear = gear
		for walker: Walker in walkers.values():
			walker.wear(_items_of(walker.id))


func _items_of(id: int) -> PackedStringArray:
	return _gear.get(id, PackedStringArray())


## Where in the figures those start who are on the move, or whose turn it is.
func _due(is_same_roll: bool) -> Array:
	var turns: int = _stage.turns if is_same_roll and not _is_stale and _stage.step > 0.0 else 1
	var leap: int = turns * VaultPeople.STRIDE
	var first: int = _stage.frame % turns * VaultPeople.STRIDE
	var due: Array = range(first, _figures.size(), leap)
	for at: int in _on_the_move:
		if at % leap != first:
			due.append(at)
	_on_the_move.clear()
	return due


func _add(id: int) -> Walker:
	var walker: Walker = walker_scene.instantiate()
	walker.id = id
	walker.items = _items_of(id)
	walker.hide()
	add_child(walker)
	walkers[id] = walker
	return walker


func _follow(walker: Walker, at: int, seen: Rect2) -> void:
	if not seen.has_point(Vector2(_figures[at + VaultPeople.X], _figures[at + VaultPeople.DEPTH])):
		if walker.visible:
			walker.exit()
	elif (
		_is_stale
		or not walker.is_settled
		or walker.flags != _figures[at + VaultPeople.FLAGS]
		or _figures[at + VaultPeople.TICKS_LEFT] > 0.0
		or (walker.room and walker.room.id != _figures[at + VaultPeople.ROOM])
	):
		_move(walker, at)
	elif _stage.step > 0.0:
		walker.feel(_figures[at + VaultPeople.MOOD])
		walker.carry_on(_stage)
		if walker.room:
			walker.figure.modulate = walker.room.light


func _move(walker: Walker, at: int) -> void:
	var room: RoomView = rooms.all.get(int(_figures[at + VaultPeople.ROOM]))
	var flags: int = int(_figures[at + VaultPeople.FLAGS])
	var x: float = _figures[at + VaultPeople.X] * WorldFrame.CELL.x
	var depth: float = _figures[at + VaultPeople.DEPTH]
	var goal: float = _figures[at + VaultPeople.GOAL] * WorldFrame.CELL.x
	var ticks_left: float = _figures[at + VaultPeople.TICKS_LEFT]
	walker.learn(int(_figures[at + VaultPeople.LOOK]), flags, room)
	walker.feel(_figures[at + VaultPeople.MOOD])
	if incident.affected_rooms or walker.figure.held or walker.is_alarmed:
		_alert(walker, depth)
	else:
		walker.front = null
	walker.walk(x, depth, goal, ticks_left, _stage)
	if not walker.has(VaultPeople.ON_LAST_LEG):
		lift.serve(walker.id, goal, depth, walker.has(VaultPeople.RIDING), ticks_left)
	var light: Color = rooms.light_at(walker.position)
	if depth <= -1.0:
		# The sky changes, and the queue moves up.
		walker.is_settled = false
		var from_door: float = x - _grid.shaft_column() * WorldFrame.CELL.x - DOOR_X
		light = daylight if from_door < 0.0 else light
		if walker.has(VaultPeople.VISITOR):
			var distance: float = incident.siege.distance if incident.siege else INF
			light.a = clampf((distance - scare_distance) * SCARE_HASTE, 0.0, 1.0)
		elif absf(from_door) < door_reach and not incident.siege:
			door_used.emit()
	if walker.has(VaultPeople.FOR_FIGHT):
		# The ranks close up, and blows land.
		walker.is_settled = false
		light *= hurt_color if walker.is_flinching(_stage) else Color.WHITE
	walker.figure.modulate = light


## Tells a walker what the incident is to them.
func _alert(walker: Walker, depth: float) -> void:
	var fights: bool = walker.has(VaultPeople.FOR_FIGHT)
	var is_adrift: bool = not walker.room and depth >= 0.0
	walker.front = incident.front_of(walker.id, walker.room) if fights else null
	walker.is_alarmed = is_adrift and not fights and incident.is_near(depth)
	walker.figure.hold(incident.arm_for(walker.items) if fights else null)


func _remove_the_gone() -> void:
	var gone: Dictionary[int, Walker] = walkers.duplicate()
	for at: int in range(0, _figures.size(), VaultPeople.STRIDE):
		gone.erase(int(_figures[at + VaultPeople.ID]))
	for walker: Walker in gone.values():
		walker.exit()
		walker.queue_free()
		walkers.erase(walker.id)


func _point() -> void:
	var walker: Walker = walkers.get(selected)
	_pointer.visible = walker and walker.visible
	if _pointer.visible:
		_pointer.position = walker.position - Vector2(0.0, walker.height() + pointer_gap)


func _dangle() -> void:
	var walker: Walker = walkers.get(carried)
	_dangler.visible = walker != null
	if walker and carried != _in_hand:
		walker.dress(_dangler)
	_in_hand = carried
	if walker:
		_held_for += 0.0 if _stage.is_motion_reduced else _stage.delta
		_dangler.position = carried_to + Vector2(0.0, Figure.HEIGHT * grip)
		_dangler.strike(Figure.Pose.DANGLE, _held_for)

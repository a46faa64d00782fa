@tool
class_name Crowd
extends Node2D
## Keeps a [Walker] for each person of the model, and moves those who are on screen.

signal door_used

## People this many cells off screen are still followed, since the spot where one is drawn may be a
## room's width from their position in the model.
const MARGIN: Vector2 = Vector2(3.0, 0.3)
## The door's x, from the shaft's left edge.
const DOOR_X: float = -30.0
## Visitors fade out while raiders cover 1 / SCARE_HASTE of their way to the door.
const SCARE_HASTE: float = 50.0
## Somebody who is off screen is looked for once in this many frames.
const OFF_SCREEN_INTERVAL: int = 5

@export var walker_scene: PackedScene
@export var rooms: VaultRooms
@export var lift: Lift
@export var incident: VaultIncident
## The tint of somebody who has just been hit.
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

## By the person's id.
var walkers: Dictionary[int, Walker] = {}
var selected: int = Selection.NOBODY
## The dweller who is being dragged. A copy of them is drawn at [member carried_to].
var carried: int = Selection.NOBODY
var carried_to: Vector2
var daylight: Color = Color.WHITE

var _grid: VaultGrid
var _people: VaultPeople
var _frame: WorldFrame
## The last [method VaultPeople.figures]: [constant VaultPeople.STRIDE] numbers for each person.
var _figures: PackedFloat64Array = []
## For each person in that list, the frame in which they are next updated.
var _due_frames: PackedInt32Array = []
var _is_stale: bool = true
## The last frame's view, if time stood still. A pause updates everybody at once for each new view.
var _paused_view: Rect2
## The items that each dweller wears, as [method VaultCampaign.gear] last gave them.
var _gear: Dictionary = {}
var _in_hand: int = Selection.NOBODY
var _held_for: float = 0.0

@onready var _pointer: Sprite2D = %Pointer
@onready var _dangler: Figure = %Dangler


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_people = VaultPeople.of(grid)
	_frame = frame
	rooms.changed.connect(func() -> void: _is_stale = true)
	grid.changed.connect(_refresh_gear)
	frame.happened.connect(_on_happened)
	_refresh_gear()
	_pointer.texture = Atlas.of(_pointer.texture)


func advance() -> void:
	_figures = _people.figures(_frame.fraction)
	@warning_ignore("integer_division")
	var count: int = _figures.size() / VaultPeople.STRIDE
	var is_paused: bool = _frame.animation_delta == 0.0
	if _is_stale or count != _due_frames.size() or (is_paused and _frame.view != _paused_view):
		_due_frames.resize(count)
		_due_frames.fill(0)
	_paused_view = _frame.view if is_paused else Rect2()
	var seen: Rect2 = Rect2(
		_frame.view.position / WorldFrame.CELL, _frame.view.size / WorldFrame.CELL
	)
	seen = seen.grow_individual(MARGIN.x, 1.0 + MARGIN.y, MARGIN.x, MARGIN.y)
	var now: int = _frame.number
	for index: int in count:
		if _due_frames[index] <= now:
			var interval: int = _follow(index * VaultPeople.STRIDE, seen)
			# The index spreads those who take turns over the frames.
			_due_frames[index] = now + interval - (now + index) % interval
	_is_stale = false
	if walkers.size() > count:
		_remove_departed()
	_show_pointer()
	_show_carried()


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


func _on_happened(event: VaultEvent) -> void:
	if event.type == VaultEvent.EQUIPPED:
		_refresh_gear()
	elif event.type in VaultIncident.EVENTS:
		_is_stale = true
	elif event.type == VaultEvent.HIT and event.dweller in walkers and not _frame.is_motion_reduced:
		walkers[event.dweller].hit_at = _frame.seconds


func _refresh_gear() -> void:
	var gear: Dictionary = VaultCampaign.of(_grid).gear()
	if gear != _gear:
		_gear = gear
		for walker: Walker in walkers.values():
			walker.wear(_items_of(walker.id))


func _items_of(id: int) -> PackedStringArray:
	return _gear.get(id, PackedStringArray())


func _add(id: int) -> Walker:
	var walker: Walker = walker_scene.instantiate()
	walker.id = id
	walker.items = _items_of(id)
	walker.hide()
	add_child(walker)
	walkers[id] = walker
	return walker


## Updates the person at an offset of [member _figures]. Returns how many frames they can then wait.
func _follow(at: int, seen: Rect2) -> int:
	var id: int = int(_figures[at + VaultPeople.ID])
	var walker: Walker = walkers[id] if id in walkers else _add(id)
	if not seen.has_point(Vector2(_figures[at + VaultPeople.X], _figures[at + VaultPeople.DEPTH])):
		if walker.visible:
			walker.go_off_screen()
		return OFF_SCREEN_INTERVAL
	if (
		_is_stale
		or not walker.is_settled
		or walker.flags != _figures[at + VaultPeople.FLAGS]
		or _figures[at + VaultPeople.TICKS_LEFT] > 0.0
		or (walker.room and walker.room.id != _figures[at + VaultPeople.ROOM])
	):
		_move(walker, at)
	elif _frame.animation_delta > 0.0:
		walker.show_mood(_figures[at + VaultPeople.MOOD])
		walker.animate_in_place(_frame)
		if walker.room:
			walker.figure.modulate = walker.room.light
	return _frame.update_interval if walker.is_settled else 1


func _move(walker: Walker, at: int) -> void:
	var room: RoomView = rooms.all.get(int(_figures[at + VaultPeople.ROOM]))
	var flags: int = int(_figures[at + VaultPeople.FLAGS])
	var x: float = _figures[at + VaultPeople.X] * WorldFrame.CELL.x
	var depth: float = _figures[at + VaultPeople.DEPTH]
	var goal: float = _figures[at + VaultPeople.GOAL] * WorldFrame.CELL.x
	var ticks_left: float = _figures[at + VaultPeople.TICKS_LEFT]
	walker.show_state(int(_figures[at + VaultPeople.LOOK]), flags, room)
	walker.show_mood(_figures[at + VaultPeople.MOOD])
	if incident.affected_rooms or walker.figure.held or walker.is_alarmed:
		_react_to_incident(walker, depth)
	else:
		walker.fight = null
	walker.walk(x, depth, goal, ticks_left, _frame)
	if not walker.has(VaultPeople.ON_LAST_LEG):
		lift.request(walker.id, goal, depth, walker.has(VaultPeople.RIDING), ticks_left)
	var light: Color = rooms.light_at(walker.position)
	if depth <= -1.0:
		# People outside are updated in every frame, since the daylight changes and the queue moves.
		walker.is_settled = false
		var from_door: float = x - _grid.shaft_column() * WorldFrame.CELL.x - DOOR_X
		light = daylight if from_door < 0.0 else light
		if walker.has(VaultPeople.VISITOR):
			var distance: float = incident.at_door.distance if incident.at_door else INF
			light.a = clampf((distance - scare_distance) * SCARE_HASTE, 0.0, 1.0)
		elif absf(from_door) < door_reach and not incident.at_door:
			door_used.emit()
	if walker.has(VaultPeople.FOR_FIGHT):
		# Fighters are updated in every frame, since they change places and take blows.
		walker.is_settled = false
		light *= hurt_color if walker.is_flinching(_frame) else Color.WHITE
	walker.figure.modulate = light


## Sets where a walker fights and with what, or whether a nearby incident alarms them.
func _react_to_incident(walker: Walker, depth: float) -> void:
	var fights: bool = walker.has(VaultPeople.FOR_FIGHT)
	var is_roomless: bool = not walker.room and depth >= 0.0
	walker.fight = incident.fight_of(walker.id, walker.room) if fights else null
	walker.is_alarmed = is_roomless and not fights and incident.is_on_floor(depth)
	walker.figure.hold(incident.weapon_for(walker.items) if fights else null)


func _remove_departed() -> void:
	var gone: Dictionary[int, Walker] = walkers.duplicate()
	for at: int in range(0, _figures.size(), VaultPeople.STRIDE):
		gone.erase(int(_figures[at + VaultPeople.ID]))
	for walker: Walker in gone.values():
		walker.go_off_screen()
		walker.queue_free()
		walkers.erase(walker.id)


func _show_pointer() -> void:
	var walker: Walker = walkers.get(selected)
	_pointer.visible = walker and walker.visible
	if _pointer.visible:
		_pointer.position = walker.position - Vector2(0.0, walker.height() + pointer_gap)


func _show_carried() -> void:
	var walker: Walker = walkers.get(carried)
	_dangler.visible = walker != null
	if walker and carried != _in_hand:
		walker.dress(_dangler)
	_in_hand = carried
	if walker:
		_held_for += 0.0 if _frame.is_motion_reduced else _frame.delta
		_dangler.position = carried_to + Vector2(0.0, Figure.HEIGHT * grip)
		_dangler.strike(Figure.Pose.DANGLE, _held_for)

@tool
class_name Walker
extends Node2D
## One person on the stage. The model says when they get where; this finds them a spot to get to.

## With more ticks in a frame than this, a ride is over before a change of pose would be seen.
const FLEETING_TICKS: float = 3.0
const MAT_MARGIN: float = 31.0
const PURPOSES: int = (
	VaultPeople.FOR_DUTY | VaultPeople.FOR_BED | VaultPeople.FOR_MEAL | VaultPeople.FOR_REST
)
const GAITS: Array[Figure.Pose] = [Figure.Pose.WALK, Figure.Pose.RUN]
const BODY: int = VaultPeople.FEMALE | VaultPeople.CHILD | VaultPeople.VISITOR

@export_group("Walking")
## On the way from one spot of a room to another.
@export_range(1.0, 60.0, 0.5, "suffix:units/tick") var shuffle_speed: float = 12.0
## The distance of one second of [constant Figure.Pose.WALK].
@export_range(20.0, 400.0) var stride: float = 160.0
## The legs play that pose at most so many times faster than it was made.
@export_range(0.5, 4.0) var most_pace: float = 1.2
## Between those who share a lift car.
@export_range(0.0, 16.0) var rider_gap: float = 9.0
## From further away, nobody blinks or talks.
@export_range(0.0, 3.0) var least_zoom_for_faces: float = 0.7

@export_group("Pictures")
## For whoever must sit or lie where the room has no spot for it.
@export var stool: Texture2D
@export var mat: Texture2D

var id: int
var look: int = -1
var flags: int = 0
var room: RoomView
var spot: Spot
var pose: Figure.Pose = Figure.Pose.STAND
var mood: Figure.Mood = Figure.Mood.CALM
## They have reached their place, and only their pose moves until the model says otherwise.
var is_settled: bool = false
var items: PackedStringArray = []
## The outbreak that they fight, in the room that they are bound for.
var front: AffectedRoomView
## They have no room to be in, and an incident rages on their floor.
var is_alarmed: bool = false
## The [member Stage.seconds] of the last blow that they took.
var hit_at: float = -INF

var _depth: float = INF
var _spot_place: Vector2
var _walked: float = 0.0

@onready var figure: Figure = %Figure
@onready var _mark: HeadMark = %Mark
@onready var _furniture: Sprite2D = %Furniture


## Makes [param body] look like this person.
func dress(body: Figure) -> void:
	var gear: Array[GearLook] = GearLook.of_all(items)
	body.dress(
		look, has(VaultPeople.FEMALE), has(VaultPeople.CHILD), has(VaultPeople.VISITOR), gear
	)


func wear(its_items: PackedStringArray) -> void:
	if its_items != items:
		items = its_items
		if look >= 0:
			dress(figure)


func has(flag: int) -> bool:
	return flags & flag != 0


func height() -> float:
	if pose == Figure.Pose.LIE:
		return 14.0
	return Figure.CHILD_HEIGHT if has(VaultPeople.CHILD) else Figure.HEIGHT


func middle() -> Vector2:
	return position - Vector2(0.0, height() / 2.0)


## Takes in a change of look, purpose or room.
func learn(its_look: int, its_flags: int, its_room: RoomView) -> void:
	var changes: int = flags ^ its_flags
	flags = its_flags
	is_settled = false
	if its_look != look or changes & BODY:
		look = its_look
		dress(figure)
	if changes & (BODY | VaultPeople.ILL | VaultPeople.IDLE | VaultPeople.FOR_FIGHT):
		_mark.show_for(self)
	if its_room == room and not changes & PURPOSES:
		return
	leave()
	room = its_room
	if room and has(PURPOSES):
		var use: Spot.Use = Spot.Use.CREW if has(VaultPeople.FOR_DUTY) else Spot.Use.GUEST
		spot = room.take_spot(use, has(VaultPeople.FOR_BED))
	if spot:
		_spot_place = room.scene.transform * room.scene.to_local(spot.global_position)
	_furnish()


func leave() -> void:
	if is_instance_valid(spot):
		room.leave_spot(spot)
	spot = null
	room = null


## Goes off screen, and will come back wherever the model then has them.
func exit() -> void:
	hide()
	leave()
	front = null
	_depth = INF
	is_settled = false


## [param spirits] is from 0 to 100.
func feel(spirits: float) -> void:
	var its_mood: Figure.Mood = Figure.mood_of(spirits, flags & VaultPeople.ILL != 0)
	if its_mood != mood:
		mood = its_mood
		figure.show_mood(mood)
		_mark.show_for(self)


## Moves so as to reach [param goal], or their own spot, just when the model's person arrives.
func walk(x: float, depth: float, goal: float, ticks_left: float, stage: WorldFrame) -> void:
	var is_last: bool = has(VaultPeople.ON_LAST_LEG)
	var place: Vector2 = Vector2(goal, WorldFrame.feet_y(depth))
	if is_last and spot:
		place = _spot_place
	elif is_last and front:
		place.x = front.place_of(id, goal)
	elif is_last and has(VaultPeople.FOR_BED) and not is_alarmed:
		# A mat must not reach through a wall.
		var left: float = floorf(goal / WorldFrame.CELL.x) * WorldFrame.CELL.x
		place.x = clampf(goal, left + MAT_MARGIN, left + WorldFrame.CELL.x - MAT_MARGIN)
	elif not is_last:
		# Those who share a car stand side by side.
		place.x += (id % 3 - 1) * rider_gap
	var from: float = position.x
	if has(VaultPeople.RIDING) or depth != _depth or not visible:
		# They ride, have just stepped out, or have just come on screen.
		from = x if ticks_left > 0.0 else place.x
		_depth = depth
		show()
	var to: float = place.x
	if ticks_left > 0.0:
		to = lerpf(from, place.x, stage.ticks / (stage.ticks + ticks_left))
	elif stage.ticks > 0.0:
		to = move_toward(
			from, place.x, stage.ticks * maxf(shuffle_speed, absf(place.x - from) / 3.0)
		)
	if ticks_left > 0.0 or absf(to - place.x) > 0.5:
		position = Vector2(to, WorldFrame.feet_y(depth))
		figure.scale.x = -1.0 if place.x < from else 1.0
		_walked += minf(absf(to - from) / stride, stage.step * most_pace)
		var gait: Figure.Pose = GAITS[int(has(VaultPeople.RUNNING | VaultPeople.FOR_FIGHT))]
		if pose != gait:
			_take(gait, _walked + id)
		elif stage.turns < 3 or (stage.frame + id) % 2 == 0:
			_animate(_walked + id, stage)
	else:
		position = place
		is_settled = is_last
		_arrive(stage)


func is_flinching(stage: WorldFrame) -> bool:
	return stage.seconds - hit_at < figure.poses[Figure.Pose.FLINCH].period


func carry_on(stage: WorldFrame) -> void:
	_animate(_own_time(stage), stage)


func _own_time(stage: WorldFrame) -> float:
	if flags & VaultPeople.FOR_FIGHT and is_flinching(stage):
		return stage.seconds - hit_at
	return (0.0 if stage.is_motion_reduced else stage.seconds) + id * 0.37


func _animate(time: float, stage: WorldFrame) -> void:
	if stage.view.grow(Figure.HEIGHT).has_point(position):
		figure.moves_face = stage.zoom >= least_zoom_for_faces
		figure.strike(pose, time)


func _arrive(stage: WorldFrame) -> void:
	if pose in GAITS and not is_settled and stage.ticks > FLEETING_TICKS:
		return
	if is_settled:
		var faces_left: bool = spot.faces_left if spot else id % 2 == 0 and _depth >= 0.0
		faces_left = front.is_left_of(position.x) if front else faces_left
		figure.scale.x = -1.0 if faces_left else 1.0
	var own: Figure.Pose = _pose_without_spot() if is_settled else Figure.Pose.STAND
	var wanted: Figure.Pose = spot.pose if is_settled and spot else own
	if has(VaultPeople.FOR_FIGHT):
		wanted = _pose_in_a_fight(stage)
	elif is_settled and is_alarmed:
		wanted = Figure.Pose.FRET if id % 3 == 0 else Figure.Pose.STAND
	if wanted != pose:
		_take(wanted, _own_time(stage))
	else:
		carry_on(stage)


func _pose_in_a_fight(stage: WorldFrame) -> Figure.Pose:
	if is_flinching(stage):
		return Figure.Pose.FLINCH
	if not is_settled or not front or front.distance > 0.0:
		return Figure.Pose.GUARD
	return figure.held.pose if figure.held else Figure.Pose.PUNCH


func _pose_without_spot() -> Figure.Pose:
	if has(VaultPeople.FOR_BED):
		return Figure.Pose.LIE
	if has(VaultPeople.FOR_DUTY):
		return Figure.Pose.WRITE if room else Figure.Pose.STAND
	if has(VaultPeople.FOR_MEAL):
		return Figure.Pose.SIT_EAT
	if has(VaultPeople.CHILD):
		return Figure.Pose.PLAY
	if has(VaultPeople.FOR_REST):
		return Figure.Pose.TALK if id % 3 == 0 else Figure.Pose.SIT_READ
	return Figure.Pose.STAND


func _take(its_pose: Figure.Pose, time: float) -> void:
	pose = its_pose
	figure.strike(pose, time)
	_mark.show_for(self)
	_furnish()


func _furnish() -> void:
	var needs: Texture2D = null
	if not spot and pose in [Figure.Pose.LIE, Figure.Pose.SIT_EAT, Figure.Pose.SIT_READ]:
		needs = mat if pose == Figure.Pose.LIE else stool
	_furniture.texture = Atlas.of(needs)
	_furniture.visible = needs != null

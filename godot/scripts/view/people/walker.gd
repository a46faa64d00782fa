@tool
class_name Walker
extends Node2D
## Draws one person. The model says when they reach which room, and this walks them to a free spot
## in it.

## With more ticks in a frame than this, a ride is over before a change of pose would be seen.
const FLEETING_TICKS: float = 3.0
const MAT_MARGIN: float = 31.0
const PURPOSES: int = (
	VaultPeople.FOR_DUTY | VaultPeople.FOR_BED | VaultPeople.FOR_MEAL | VaultPeople.FOR_REST
)
const GAITS: Array[Figure.Pose] = [Figure.Pose.WALK, Figure.Pose.RUN]
const BODY: int = VaultPeople.FEMALE | VaultPeople.CHILD | VaultPeople.VISITOR

@export_group("Walking")
## The speed at which they move from one spot of a room to another.
@export_range(1.0, 60.0, 0.5, "suffix:units/tick") var shuffle_speed: float = 12.0
## The distance that one second of the [constant Figure.Pose.WALK] animation covers.
@export_range(20.0, 400.0) var stride: float = 160.0
## The most that the walking animation is sped up.
@export_range(0.5, 4.0) var most_pace: float = 1.2
## The distance between people who share a lift car.
@export_range(0.0, 16.0) var rider_gap: float = 9.0
## From further away, nobody blinks or talks.
@export_range(0.0, 3.0) var least_zoom_for_faces: float = 0.9

@export_group("Pictures")
## The furniture of somebody who sits or lies in a room that has no spot for it.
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
## The affected room that they were sent to fight in, or null.
var fight: AffectedRoomView
## They are in no room, and there is an incident on their floor.
var is_alarmed: bool = false
## The [member WorldFrame.seconds] at which they were last hit.
var hit_at: float = -INF

var _depth: float = INF
var _spot_position: Vector2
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


## Follows a change of look, activity or room, and reserves a spot in the new room.
func show_state(its_look: int, its_flags: int, its_room: RoomView) -> void:
	var changes: int = flags ^ its_flags
	flags = its_flags
	is_settled = false
	if its_look != look or changes & BODY:
		look = its_look
		dress(figure)
	if changes & (BODY | HeadMark.FLAGS):
		_mark.show_for(self)
	if its_room == room and not changes & PURPOSES:
		return
	leave_room()
	room = its_room
	if room and has(PURPOSES):
		var use: Spot.Use = Spot.Use.CREW if has(VaultPeople.FOR_DUTY) else Spot.Use.GUEST
		spot = room.take_spot(use, has(VaultPeople.FOR_BED))
	if spot:
		_spot_position = room.scene.transform * room.scene.to_local(spot.global_position)
	_show_furniture()


func leave_room() -> void:
	if is_instance_valid(spot):
		room.leave_spot(spot)
	spot = null
	room = null


## Hides them and frees their spot. They reappear wherever the model then has them.
func go_off_screen() -> void:
	hide()
	leave_room()
	fight = null
	_depth = INF
	is_settled = false


## [param value] is the model's mood, from 0 to 100.
func show_mood(value: float) -> void:
	var its_mood: Figure.Mood = Figure.mood_of(value, flags & VaultPeople.ILL != 0)
	if its_mood != mood:
		mood = its_mood
		figure.show_mood(mood)
		_mark.show_for(self)


## Moves so as to reach [param goal], or their own spot, just when the model's person arrives.
func walk(x: float, depth: float, goal: float, ticks_left: float, frame: WorldFrame) -> void:
	var is_last: bool = has(VaultPeople.ON_LAST_LEG)
	var target: Vector2 = Vector2(goal, WorldFrame.feet_y(depth))
	if is_last and spot:
		target = _spot_position
	elif is_last and fight:
		target.x = fight.fighter_x(id, goal)
	elif is_last and has(VaultPeople.FOR_BED) and not is_alarmed:
		# A mat must not reach through a wall.
		var left: float = floorf(goal / WorldFrame.CELL.x) * WorldFrame.CELL.x
		target.x = clampf(goal, left + MAT_MARGIN, left + WorldFrame.CELL.x - MAT_MARGIN)
	elif not is_last:
		# Those who share a car stand side by side.
		target.x += (id % 3 - 1) * rider_gap
	var from: float = position.x
	if has(VaultPeople.RIDING) or depth != _depth or not visible:
		# They ride, have just stepped out, or have just come on screen.
		from = x if ticks_left > 0.0 else target.x
		_depth = depth
		show()
	var to: float = target.x
	if ticks_left > 0.0:
		to = lerpf(from, target.x, frame.ticks / (frame.ticks + ticks_left))
	elif frame.ticks > 0.0:
		to = move_toward(
			from, target.x, frame.ticks * maxf(shuffle_speed, absf(target.x - from) / 3.0)
		)
	if ticks_left > 0.0 or absf(to - target.x) > 0.5:
		position = Vector2(to, WorldFrame.feet_y(depth))
		figure.scale.x = -1.0 if target.x < from else 1.0
		_walked += minf(absf(to - from) / stride, frame.animation_delta * most_pace)
		var gait: Figure.Pose = GAITS[int(has(VaultPeople.RUNNING | VaultPeople.FOR_FIGHT))]
		if pose != gait:
			_set_pose(gait, _walked + id)
		elif frame.update_interval < 3 or (frame.number + id) % 2 == 0:
			_animate(_walked + id, frame)
	else:
		position = target
		is_settled = is_last
		_arrive(frame)


func is_flinching(frame: WorldFrame) -> bool:
	return frame.seconds - hit_at < figure.poses[Figure.Pose.FLINCH].period


func animate_in_place(frame: WorldFrame) -> void:
	_animate(_pose_time(frame), frame)


func _pose_time(frame: WorldFrame) -> float:
	if flags & VaultPeople.FOR_FIGHT and is_flinching(frame):
		return frame.seconds - hit_at
	return (0.0 if frame.is_motion_reduced else frame.seconds) + id * 0.37


func _animate(time: float, frame: WorldFrame) -> void:
	if frame.view.grow(Figure.HEIGHT).has_point(position):
		figure.moves_face = frame.zoom >= least_zoom_for_faces
		figure.strike(pose, time)


func _arrive(frame: WorldFrame) -> void:
	if pose in GAITS and not is_settled and frame.ticks > FLEETING_TICKS:
		return
	if is_settled:
		var faces_left: bool = spot.faces_left if spot else id % 2 == 0 and _depth >= 0.0
		faces_left = fight.is_left_of(position.x) if fight else faces_left
		# The memorial stands to the left of its mourners.
		faces_left = faces_left or flags & VaultPeople.FOR_FUNERAL != 0
		figure.scale.x = -1.0 if faces_left else 1.0
	var own: Figure.Pose = _pose_without_spot() if is_settled else Figure.Pose.STAND
	var wanted: Figure.Pose = spot.pose if is_settled and spot else own
	if has(VaultPeople.FOR_FIGHT):
		wanted = _pose_in_a_fight(frame)
	elif is_settled and flags & (VaultPeople.FOR_STRIKE | VaultPeople.FOR_FUNERAL):
		wanted = Figure.Pose.FOLD_ARMS if has(VaultPeople.FOR_STRIKE) else Figure.Pose.MOURN
	elif is_settled and is_alarmed:
		wanted = Figure.Pose.FRET if id % 3 == 0 else Figure.Pose.STAND
	if wanted != pose:
		_set_pose(wanted, _pose_time(frame))
	else:
		animate_in_place(frame)


func _pose_in_a_fight(frame: WorldFrame) -> Figure.Pose:
	if is_flinching(frame):
		return Figure.Pose.FLINCH
	if not is_settled or not fight or fight.distance > 0.0:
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


func _set_pose(its_pose: Figure.Pose, time: float) -> void:
	pose = its_pose
	figure.strike(pose, time)
	_mark.show_for(self)
	_show_furniture()


func _show_furniture() -> void:
	var needs: Texture2D = null
	if not spot and pose in [Figure.Pose.LIE, Figure.Pose.SIT_EAT, Figure.Pose.SIT_READ]:
		needs = mat if pose == Figure.Pose.LIE else stool
	_furniture.texture = Atlas.of(needs)
	_furniture.visible = needs != null

@tool
class_name Band
extends IncidentLayer
## Raiders, as many as their strength makes. They march up, batter the door, loot and fight.

@export var figure_scene: PackedScene
## Takes the outbreak's colour.
@export var cloak: GearLook
@export var mask: GearLook
## One raider for each, from the front to the back. All are there at full strength.
@export var arms: Array[GearLook]
## What the first one takes to the door, and what those who don't fight fill.
@export var ram: GearLook
@export var sack: GearLook
## So many at the back go on looting in a fight, while the band is strong enough to have them.
@export_range(0, 8) var looters: int = 1
## How far one runs while coming in or making off, and how long that takes.
@export_range(0.0, 160.0) var dash: float = 44.0
@export_range(0.05, 3.0, 0.05, "suffix:s") var dash_time: float = 0.45
## How much of the night's dark falls on them outside.
@export_range(0.0, 1.0) var gloom: float = 0.55

var raiders: Array[Figure] = []

# For each raider, from 0 when away to 1 when in place.
var _presence: PackedFloat32Array = []


func follow(affected: AffectedRoomView, stage: WorldFrame, _has_changed: bool) -> void:
	_muster(affected)
	time = 0.0 if stage.is_motion_reduced else stage.seconds
	var step: float = 1.0 if stage.is_motion_reduced else stage.delta / dash_time
	for index: int in raiders.size():
		var is_in: bool = index < _count(affected)
		_presence[index] = move_toward(_presence[index], float(is_in), step)
		raiders[index].visible = _presence[index] > 0.0
		if raiders[index].visible:
			_place(index, affected, is_in)


func catch_up(affected: AffectedRoomView) -> void:
	_muster(affected)
	for index: int in raiders.size():
		_presence[index] = float(index < _count(affected))


func _count(affected: AffectedRoomView) -> int:
	return 0 if affected.is_over else ceili(affected.vigour * arms.size())


func _muster(affected: AffectedRoomView) -> void:
	if raiders:
		return
	var gear: Array[GearLook] = [cloak.dyed(affected.color), mask]
	_presence.resize(arms.size())
	for index: int in arms.size():
		var raider: Figure = figure_scene.instantiate()
		raider.dress(hash([affected.faction, index]), index % 3 == 2, false, true, gear)
		raider.moves_face = false
		# The first stands before the rest.
		add_child(raider)
		move_child(raider, 0)
		raiders.append(raider)


func _place(index: int, affected: AffectedRoomView, is_in: bool) -> void:
	var raider: Figure = raiders[index]
	var width: float = affected.area.size.x
	var facing: float = affected.to_shaft
	var line: float = width if affected.is_at_door() else width / 2.0
	var x: float = line - facing * affected.rank_offset(index, arms.size())
	var arm: GearLook = arms[index]
	var is_looting: bool = not affected.is_fought or index >= arms.size() - looters
	if affected.is_at_door():
		arm = ram if index == 0 else arm
	elif is_looting:
		arm = sack
		facing *= 1.0 if index % 2 == 0 else -1.0
	var pose: Figure.Pose = Figure.Pose.MARCH if affected.distance > 0.0 else arm.pose
	if _presence[index] < 1.0:
		# They come from behind their own line, and flee that way, unless they push on.
		var way: float = affected.to_shaft * (1.0 if affected.has_passed else -1.0)
		x += way * dash * (1.0 - _presence[index])
		facing = -way if is_in else way
		pose = Figure.Pose.RUN
	if not affected.is_at_door():
		x = clampf(x, affected.rank_margin, width - affected.rank_margin)
	raider.position = Vector2(x, WorldFrame.FOOTING)
	raider.scale.x = facing
	raider.modulate = Color(Color.WHITE.lerp(affected.light, gloom), minf(_presence[index] * 2, 1))
	raider.hold(arm)
	raider.strike(pose, time + index * 0.37)

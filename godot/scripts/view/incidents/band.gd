@tool
class_name Band
extends IncidentLayer
## Draws raiders, more of them the stronger the raid is. They march, batter the door, loot and
## fight.

@export var figure_scene: PackedScene
## It is dyed in [member AffectedRoomView.color].
@export var cloak: GearLook
@export var mask: GearLook
## The weapon of each raider, from the front to the back. All of them are there at full strength.
@export var arms: Array[GearLook]
## The first raider carries the ram to the door, and those who loot carry a sack.
@export var ram: GearLook
@export var sack: GearLook
## How many raiders at the back keep looting during a fight, until losses remove them.
@export_range(0, 8) var looters: int = 1
## How far one runs while coming in or making off, and how long that takes.
@export_range(0.0, 160.0) var dash: float = 44.0
@export_range(0.05, 3.0, 0.05, "suffix:s") var dash_time: float = 0.45
## How much the night darkens the raiders while they are outside.
@export_range(0.0, 1.0) var gloom: float = 0.55

var raiders: Array[Figure] = []

# For each raider, from 0 when away to 1 when in place.
var _presence: PackedFloat32Array = []


func follow(affected: AffectedRoomView, frame: WorldFrame, _has_changed: bool) -> void:
	_create_raiders(affected)
	time = 0.0 if frame.is_motion_reduced else frame.seconds
	var step: float = 1.0 if frame.is_motion_reduced else frame.delta / dash_time
	for index: int in raiders.size():
		var is_in: bool = index < _count(affected)
		_presence[index] = move_toward(_presence[index], float(is_in), step)
		raiders[index].visible = _presence[index] > 0.0
		if raiders[index].visible:
			_place(index, affected, is_in)


func skip_transition(affected: AffectedRoomView) -> void:
	_create_raiders(affected)
	for index: int in raiders.size():
		_presence[index] = float(index < _count(affected))


func _count(affected: AffectedRoomView) -> int:
	return 0 if affected.is_over else ceili(affected.strength * arms.size())


func _create_raiders(affected: AffectedRoomView) -> void:
	if raiders:
		return
	var gear: Array[GearLook] = [cloak.dyed(affected.color), mask]
	_presence.resize(arms.size())
	for index: int in arms.size():
		var raider: Figure = figure_scene.instantiate()
		raider.dress(hash([affected.faction, index]), index % 3 == 2, false, true, gear)
		raider.moves_face = false
		# The first raider is drawn in front of the rest.
		add_child(raider)
		move_child(raider, 0)
		raiders.append(raider)


func _place(index: int, affected: AffectedRoomView, is_in: bool) -> void:
	var raider: Figure = raiders[index]
	var width: float = affected.area.size.x
	var facing: float = affected.to_shaft
	var line: float = width if affected.is_at_door() else width / 2.0
	var x: float = line - facing * affected.rank_offset(index, arms.size())
	var weapon: GearLook = arms[index]
	var is_looting: bool = not affected.is_fought or index >= arms.size() - looters
	if affected.is_at_door():
		weapon = ram if index == 0 else weapon
	elif is_looting:
		weapon = sack
		facing *= 1.0 if index % 2 == 0 else -1.0
	var pose: Figure.Pose = Figure.Pose.MARCH if affected.distance > 0.0 else weapon.pose
	if _presence[index] < 1.0:
		# Raiders run in from behind their line and flee the same way, unless they move further in.
		var way: float = affected.to_shaft * (1.0 if affected.has_passed else -1.0)
		x += way * dash * (1.0 - _presence[index])
		facing = -way if is_in else way
		pose = Figure.Pose.RUN
	if not affected.is_at_door():
		x = clampf(x, affected.rank_margin, width - affected.rank_margin)
	raider.position = Vector2(x, WorldFrame.FOOTING)
	raider.scale.x = facing
	raider.modulate = Color(Color.WHITE.lerp(affected.light, gloom), minf(_presence[index] * 2, 1))
	raider.hold(weapon)
	raider.strike(pose, time + index * 0.37)

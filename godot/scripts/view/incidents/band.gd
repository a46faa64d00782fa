@tool
class_name Band
extends OutbreakPart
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


func follow(outbreak: ShownOutbreak, stage: Stage, _has_changed: bool) -> void:
	_muster(outbreak)
	time = 0.0 if stage.is_motion_reduced else stage.seconds
	var step: float = 1.0 if stage.is_motion_reduced else stage.delta / dash_time
	for index: int in raiders.size():
		var is_in: bool = index < _count(outbreak)
		_presence[index] = move_toward(_presence[index], float(is_in), step)
		raiders[index].visible = _presence[index] > 0.0
		if raiders[index].visible:
			_place(index, outbreak, is_in)


func catch_up(outbreak: ShownOutbreak) -> void:
	_muster(outbreak)
	for index: int in raiders.size():
		_presence[index] = float(index < _count(outbreak))


func _count(outbreak: ShownOutbreak) -> int:
	return 0 if outbreak.is_over else ceili(outbreak.vigour * arms.size())


func _muster(outbreak: ShownOutbreak) -> void:
	if raiders:
		return
	var gear: Array[GearLook] = [cloak.dyed(outbreak.color), mask]
	_presence.resize(arms.size())
	for index: int in arms.size():
		var raider: Figure = figure_scene.instantiate()
		raider.dress(hash([outbreak.faction, index]), index % 3 == 2, false, true, gear)
		raider.moves_face = false
		# The first stands before the rest.
		add_child(raider)
		move_child(raider, 0)
		raiders.append(raider)


func _place(index: int, outbreak: ShownOutbreak, is_in: bool) -> void:
	var raider: Figure = raiders[index]
	var width: float = outbreak.area.size.x
	var facing: float = outbreak.to_shaft
	var line: float = width if outbreak.is_at_door() else width / 2.0
	var x: float = line - facing * outbreak.rank_offset(index, arms.size())
	var arm: GearLook = arms[index]
	var is_looting: bool = not outbreak.is_fought or index >= arms.size() - looters
	if outbreak.is_at_door():
		arm = ram if index == 0 else arm
	elif is_looting:
		arm = sack
		facing *= 1.0 if index % 2 == 0 else -1.0
	var pose: Figure.Pose = Figure.Pose.MARCH if outbreak.distance > 0.0 else arm.pose
	if _presence[index] < 1.0:
		# They come from behind their own line, and flee that way, unless they push on.
		var way: float = outbreak.to_shaft * (1.0 if outbreak.has_passed else -1.0)
		x += way * dash * (1.0 - _presence[index])
		facing = -way if is_in else way
		pose = Figure.Pose.RUN
	if not outbreak.is_at_door():
		x = clampf(x, outbreak.rank_margin, width - outbreak.rank_margin)
	raider.position = Vector2(x, Stage.FOOTING)
	raider.scale.x = facing
	raider.modulate = Color(Color.WHITE.lerp(outbreak.light, gloom), minf(_presence[index] * 2, 1))
	raider.hold(arm)
	raider.strike(pose, time + index * 0.37)

@tool
class_name FigureRig
extends RefCounted
## An adult's skeleton in one [FigurePose]. It works out where each part goes in each frame of the
## loop, the first time that a figure asks, and every figure shares the answer.

## From back to front, as the nodes under a figure's [code]Body[/code] are. The upper half of a
## limb comes right after its lower half.
enum Part {
	FAR_FOREARM,
	FAR_ARM,
	FAR_SHIN,
	FAR_THIGH,
	NEAR_SHIN,
	NEAR_THIGH,
	TORSO,
	HEAD,
	PROP,
	TOOL,
	NEAR_FOREARM,
	NEAR_ARM,
}

# Places on the torso, from between the hips.
const CHEST: Vector2 = Vector2(0.0, -5.0)
const NECK: Vector2 = Vector2(0.3, -14.0)
const NEAR_SHOULDER: Vector2 = Vector2(-3.9, -11.0)
const FAR_SHOULDER: Vector2 = Vector2(3.9, -11.0)
const FAR_HIP: Vector2 = Vector2(2.4, 0.0)
## From the neck to the middle of the head.
const HEAD: Vector2 = Vector2(0.0, -6.5)
## The lengths of a limb's upper and lower halves.
const ARM: Vector2 = Vector2(6.0, 6.5)
const LEG: Vector2 = Vector2(7.5, 10.0)
## A limb gives this much before it bends, so that a breath doesn't tilt the shoes.
const SQUASH: float = 0.93
const STRETCH: float = 1.12

static var _rigs: Dictionary[Array, FigureRig] = {}

## For each frame, what [method solve] gave, or nothing yet.
var frames: Array[Array] = []

var _pose: FigurePose
var _slump: float


func _init(pose: FigurePose, is_slumped: bool) -> void:
	_pose = pose
	_slump = float(is_slumped and pose.support == FigurePose.Support.FLOOR)
	frames.resize(ceili(pose.period * pose.frames_a_second))


## The shared rig. The editor gets a new one, since the pose may have been edited.
static func of(pose: FigurePose, is_slumped: bool) -> FigureRig:
	var key: Array = [pose, is_slumped]
	if key not in _rigs or Engine.is_editor_hint():
		_rigs[key] = FigureRig.new(pose, is_slumped)
	return _rigs[key]


## The transform of each [enum Part] in frame [param index], which is also kept in [member frames].
func solve(index: int) -> Array[Transform2D]:
	var phase: float = float(index) / frames.size()
	var parts: Array[Transform2D] = []
	parts.resize(Part.size())
	var sag: Vector2 = _pose.slump_sag * _slump
	var hips: Vector2 = FigurePose.place(_pose.hips, phase)
	var lean: float = _angle(_pose.lean, phase)
	lean = lerpf(lean, deg_to_rad(_pose.slump_lean), _slump / 2.0)
	var nod: float = _angle(_pose.nod, phase) + deg_to_rad(_pose.slump_nod) * _slump
	var torso: Transform2D = Transform2D(lean, hips)
	parts[Part.TORSO] = torso
	parts[Part.HEAD] = Transform2D(lean + nod, torso * NECK + sag)

	var near: Vector2 = FigurePose.place(_pose.near_foot, phase)
	var far: Vector2 = FigurePose.place(_pose.far_foot, phase)
	_bend(parts, Part.NEAR_SHIN, hips - FAR_HIP, near, LEG, -1.0)
	_bend(parts, Part.FAR_SHIN, hips + FAR_HIP, far, LEG, -1.0)
	near = FigurePose.place(_pose.near_hand, phase) + sag
	far = FigurePose.place(_pose.far_hand, phase) + sag
	near = _bend(parts, Part.NEAR_FOREARM, torso * NEAR_SHOULDER + sag / 2.0, near, ARM, 1.0)
	far = _bend(parts, Part.FAR_FOREARM, torso * FAR_SHOULDER + sag / 2.0, far, ARM, 1.0)

	parts[Part.TOOL] = Transform2D(_angle(_pose.tool_turn, phase), near)
	var swell: Vector2 = Vector2(1.0, 1.0 + FigurePose.amount(_pose.prop_swell, phase)).maxf(0.0)
	var at: Vector2 = FigurePose.place(_pose.prop_path, phase) if _pose.prop_path else far
	parts[Part.PROP] = Transform2D(_angle(_pose.prop_turn, phase), swell, 0.0, at)
	frames[index] = parts
	return parts


func _angle(keys: PackedFloat32Array, phase: float) -> float:
	return deg_to_rad(FigurePose.amount(keys, phase))


# Lays a limb from its root towards a goal, and returns where it ends. The upper half turns
# clockwise from the straight line if the side is 1.
func _bend(
	parts: Array[Transform2D], lower: Part, root: Vector2, goal: Vector2, limb: Vector2, side: float
) -> Vector2:
	var distance: float = maxf(root.distance_to(goal), 0.01)
	var give: float = clampf(distance / (limb.x + limb.y), SQUASH, STRETCH)
	var bones: Vector2 = limb * give
	var cosine: float = (bones.x ** 2 + distance ** 2 - bones.y ** 2) / (2.0 * bones.x * distance)
	var down: Vector2 = root.direction_to(goal).rotated(side * acos(clampf(cosine, -1.0, 1.0)))
	parts[lower + 1] = Transform2D(down.orthogonal(), down * give, root)
	var joint: Vector2 = root + down * bones.x
	down = joint.direction_to(goal)
	parts[lower] = Transform2D(down.orthogonal(), down * give, joint)
	return joint + down * bones.y

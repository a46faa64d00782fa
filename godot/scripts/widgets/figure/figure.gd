@tool
class_name Figure
extends Node2D
## A jointed person who faces right, with their feet at the origin.
##
## An [Appearance] says what the parts are, and a [FigureRig] where they go.

enum Pose {
	STAND,
	WALK,
	OPERATE,
	HAMMER,
	CRANK,
	TEND,
	DIG,
	WRITE,
	TALK,
	SIT,
	SIT_EAT,
	SIT_READ,
	SIT_TYPE,
	LIE,
	PLAY,
	DANGLE,
	RUN,
	MARCH,
	GUARD,
	FRET,
	FLINCH,
	PUNCH,
	SWING,
	THRUST,
	SHOOT,
	SPRAY,
	DOUSE,
	BATTER,
	LOOT,
	POUR,
	STOKE,
	FOLD_ARMS,
	MOURN,
}
enum Mood { GLAD, CALM, SAD, ILL }

const HEIGHT: float = 46.0
const CHILD_HEIGHT: float = 32.0
## A mood, out of 100, is sad below the first and glad from the second.
const SAD_BELOW: float = 35.0
const GLAD_FROM: float = 68.0
## A child is an adult's body at this scale, with a larger head and stouter limbs.
const CHILD_SCALE: float = 0.6
const CHILD_HEAD: float = 1.45
const CHILD_BUILD: float = 1.22
const SEEN_IN_BED: Array[int] = [FigureRig.Part.HEAD, FigureRig.Part.PROP]

@export var wardrobe: Wardrobe
## One for each [enum Pose], in its order.
@export var poses: Array[FigurePose] = []

@export_group("Blinking", "blink_")
## From one blink to the next.
@export_range(1.0, 15.0, 0.1, "suffix:s") var blink_period: float = 3.9
## How long the eyes stay shut.
@export_range(0.0, 0.3, 0.01, "suffix:s") var blink_time: float = 0.13

@export_group("Preview", "preview_")
## Who is shown until [method dress] is called. An odd number is a woman.
@export var preview_look: int = 0:
	set(value):
		preview_look = value
		_preview()
@export var preview_pose: Pose = Pose.STAND:
	set(value):
		preview_pose = value
		_preview()
@export_range(0.0, 5.0, 0.01, "suffix:s") var preview_time: float = 0.0:
	set(value):
		preview_time = value
		_preview()

var appearance: Appearance
## Blinking and talking redraw the head, which is wasted on a face of a few pixels.
var moves_face: bool = true
## What [method hold] has put in the near hand.
var held: GearLook

var _body: Node2D
var _shadow: FigurePart
var _parts: Array[FigurePart] = []
var _items: Array[RID] = []
# What this person's build does to each part.
var _shapes: Array[Transform2D] = []
var _is_child: bool = false
var _mood: Mood = Mood.CALM
var _blink_shift: float = 0.0

var _pose: Pose = Pose.STAND
var _time: float = 0.0
var _rig: FigureRig
var _frames: Array[Array]
var _frames_a_second: float
var _frame: int
var _shown: PackedInt32Array
var _open_mouth: Array[bool]
var _pose_face: int
var _face: int


## The face that goes with a [param mood] from 0 to 100.
static func mood_of(mood: float, is_ill: bool) -> Mood:
	if is_ill:
		return Mood.ILL
	if mood < SAD_BELOW:
		return Mood.SAD
	return Mood.GLAD if mood >= GLAD_FROM else Mood.CALM


# Sooner than _ready, so that a figure can be dressed outside the tree.
func _notification(what: int) -> void:
	if what != NOTIFICATION_SCENE_INSTANTIATED:
		return
	_body = $Body
	_shadow = $Shadow
	_shadow.show_own()
	for part: FigurePart in _body.get_children():
		_parts.append(part)
		_items.append(part.get_canvas_item())
	_shapes.resize(_parts.size())


func _ready() -> void:
	if not appearance:
		_preview()


## [param look] is the dweller's number from the model, which chooses skin, hair, build and clothes.
## The pose and the mood stay as they were.
func dress(
	look: int, is_female: bool, is_child: bool, is_visitor: bool, gear: Array[GearLook] = []
) -> void:
	appearance = Appearance.new(wardrobe, look, is_female, is_child, is_visitor)
	appearance.wear(gear)
	_is_child = is_child
	# Nobody blinks at time 0, where a still figure stays.
	_blink_shift = lerpf(blink_time * 2.0, blink_period - blink_time, hash(look) % 64 / 64.0)
	var outfit: Outfit = appearance.outfit
	var forearm: Color = outfit.gloves if outfit.gloves.a > 0.0 else appearance.skin
	for side: int in [FigureRig.Part.NEAR_FOREARM, FigureRig.Part.FAR_FOREARM]:
		_parts[side].show_own(forearm)
		_parts[side + 1].show_own(outfit.sleeves)
	for side: int in [FigureRig.Part.NEAR_SHIN, FigureRig.Part.FAR_SHIN]:
		_parts[side].show_picture(outfit.shin)
		_parts[side + 1].show_own(outfit.thighs)
	_parts[FigureRig.Part.TORSO].places = appearance.places
	_parts[FigureRig.Part.TORSO].layers = appearance.torso_layers(held)
	_shape(CHILD_BUILD if is_child else appearance.build)
	_restrike()


## Draws each part from its own file, for a figure that is shown larger than the atlas is painted.
func leave_atlas() -> void:
	for part: FigurePart in _parts + [_shadow]:
		part.uses_atlas = false


## Puts [param item] in hand, in place of any pose's own things. Null gives those back.
func hold(item: GearLook) -> void:
	if item != held:
		held = item
		_parts[FigureRig.Part.TORSO].layers = appearance.torso_layers(held)
		_restrike()


func show_mood(mood: Mood) -> void:
	if mood != _mood:
		_mood = mood
		_restrike()


## Bends the joints for [param time] seconds into [param pose].
func strike(pose: Pose, time: float) -> void:
	if pose != _pose or not _rig:
		_begin(pose)
	_time = time
	var index: int = posmod(floori(time * _frames_a_second), _frames.size())
	if index == _frame:
		return
	_frame = index
	if _frames[index].is_empty():
		_rig.solve(index)
	var frame: Array[Transform2D] = _frames[index]
	# Going round the nodes halves the cost of a crowd.
	for part: int in _shown:
		RenderingServer.canvas_item_set_transform(_items[part], frame[part] * _shapes[part])

	if not moves_face and _face >= 0:
		return
	var face: int = _pose_face
	if fposmod(time + _blink_shift, blink_period) < blink_time:
		face |= Appearance.Face.EYES_SHUT
	@warning_ignore("integer_division")
	if _open_mouth and _open_mouth[index * _open_mouth.size() / _frames.size()]:
		face |= Appearance.Face.MOUTH_OPEN
	if face != _face:
		_face = face
		_parts[FigureRig.Part.HEAD].layers = appearance.head_layers(_mood, face)


## Where [param part] is drawn, from the figure's origin. Its node's own transform doesn't say.
func placement(part: FigureRig.Part) -> Transform2D:
	var frame: Array[Transform2D] = _frames[_frame]
	return _body.transform * frame[part] * _shapes[part]


func _preview() -> void:
	if _parts:
		_pose = preview_pose
		_time = preview_time
		dress(preview_look, preview_look % 2 == 1, false, false)


func _restrike() -> void:
	_rig = null
	if appearance:
		strike(_pose, _time)


# All that stays the same throughout a pose.
func _begin(pose: Pose) -> void:
	if not appearance:
		_preview()
	var data: FigurePose = poses[pose]
	var is_lying: bool = data.support == FigurePose.Support.LYING
	_pose = pose
	_rig = FigureRig.of(data, _mood == Mood.SAD or _mood == Mood.ILL)
	_frames = _rig.frames
	_frames_a_second = _frames.size() / data.period
	_frame = -1
	_open_mouth = data.open_mouth
	_pose_face = Appearance.Face.EYES_SHUT | Appearance.Face.BARE if is_lying else 0
	_face = -1

	var size: float = CHILD_SCALE if _is_child else 1.0
	_body.transform = Transform2D(0.0, Vector2(size, size), 0.0, data.anchor * (1.0 - size))
	_shadow.scale = Vector2(size, size)
	_shadow.visible = data.support == FigurePose.Support.FLOOR
	_parts[FigureRig.Part.TOOL].show_picture(held.picture if held else data.tool)
	var tint: Color = appearance.blanket if is_lying else Color.WHITE
	var prop: Texture2D = held.discharge if held and held.pose == pose else data.prop
	_parts[FigureRig.Part.PROP].show_picture(prop, tint)
	_shown.clear()
	for part: int in _parts.size():
		var is_empty: bool = part != FigureRig.Part.HEAD and _parts[part].layers.is_empty()
		_parts[part].visible = not is_empty and (not is_lying or part in SEEN_IN_BED)
		if _parts[part].visible:
			_shown.append(part)


func _shape(build: float) -> void:
	_shapes.fill(Transform2D.IDENTITY.scaled(Vector2(build if _is_child else sqrt(build), 1.0)))
	_shapes[FigureRig.Part.TORSO] = Transform2D.IDENTITY.scaled(Vector2(build, 1.0))
	_shapes[FigureRig.Part.TOOL] = Transform2D.IDENTITY
	_shapes[FigureRig.Part.PROP] = Transform2D.IDENTITY
	var head: float = CHILD_HEAD if _is_child else 1.0
	_shapes[FigureRig.Part.HEAD] = Transform2D(0.0, FigureRig.HEAD).scaled(Vector2(head, head))

@tool
class_name GearLook
extends Resource
## How an item shows on a [Figure]: as clothes, on the head, carried, or in hand in a fight.

enum Carry { NOWHERE, BEHIND, IN_FRONT }
## HAIR is the hat and the beard too.
enum Covers { NOTHING, HAT, HAIR }

const FOLDER: String = "res://godot/art/world/gear"
const DEFAULT: String = "default"

static var _looks: Dictionary[String, GearLook] = {}

@export_group("Worn")
## Replaces the wearer's own clothes.
@export var outfit: Outfit
## Drawn over the head, by its middle.
@export var headgear: Texture2D
@export var covers: Covers = Covers.NOTHING
## Multiplies the torso and the headgear.
@export_color_no_alpha var tint: Color = Color.WHITE

@export_group("Carried")
## It points up, and its middle is the grip.
@export var picture: Texture2D
## Which side of the torso it hangs on, while it is not in hand.
@export var carry: Carry = Carry.NOWHERE
## From between the hips to the grip.
@export var carry_place: Vector2 = Vector2.ZERO
@export_range(-180.0, 180.0, 0.1, "degrees") var carry_turn: float = 0.0
@export_range(0.1, 2.0) var carry_scale: float = 1.0

@export_group("In a fight")
## With STAND, it is never taken in hand.
@export var pose: Figure.Pose = Figure.Pose.STAND
## What comes out of it. It is the prop of that pose.
@export var discharge: Texture2D


## The look of the item with that id. One that has none gets a default.
static func of(item: String) -> GearLook:
	if item not in _looks:
		var path: String = FOLDER.path_join(item + ".tres")
		_looks[item] = load(path) if ResourceLoader.exists(path) else of(DEFAULT)
	return _looks[item]


static func of_all(items: PackedStringArray) -> Array[GearLook]:
	var looks: Array[GearLook] = []
	for item: String in items:
		looks.append(of(item))
	return looks


func is_wielded() -> bool:
	return pose != Figure.Pose.STAND


## From the middle of the torso's picture to where it is carried.
func carried_at() -> Transform2D:
	var size: Vector2 = Vector2.ONE * carry_scale
	return Transform2D(deg_to_rad(carry_turn), size, 0.0, carry_place - FigureRig.CHEST)


## A copy in [param color], sleeves and all.
func dyed(color: Color) -> GearLook:
	var copy: GearLook = duplicate()
	copy.tint = color
	if outfit:
		copy.outfit = outfit.duplicate()
		copy.outfit.sleeves *= color
	return copy

@tool
class_name StoryFigure
extends Marker2D
## Where somebody's feet are in a [StoryScene], and what they do there.
##
## With a role, it shows whoever plays that role. With none, it shows an extra.

const FIGURE: PackedScene = preload("res://scenes/game/figure.tscn")

## An id in the decision's [code]cast[/code].
@export var role: String = ""
## With none, they stand.
@export var pose: FigurePose
@export var faces_left: bool = false
@export var mood: Figure.Mood = Figure.Mood.CALM
## A thing in the near hand, which grips its middle.
@export var holds: Texture2D
## Dressed for the road.
@export var is_visitor: bool = false
@export var is_child: bool = false

@export_group("Extra")
## A named outsider, or a people. With none, the extra looks like a dweller.
@export var wardrobe: Wardrobe
## Picks from the wardrobe.
@export var look: int = 0
@export var is_female: bool = false

var figure: Figure

var _gear: Array[GearLook] = []
var _previewed: Array = []


func _ready() -> void:
	set_process(Engine.is_editor_hint())
	_dress()


# In the editor, the figure follows the Inspector.
func _process(_delta: float) -> void:
	var chosen: Array = [
		pose, faces_left, mood, holds, is_visitor, is_child, wardrobe, look, is_female
	]
	if chosen != _previewed:
		_previewed = chosen
		_dress()


## Call it before the node is ready. [param dweller] is null for somebody who isn't in the vault.
func cast(actor: ActorReport, dweller: DwellerReport) -> void:
	wardrobe = null
	look = actor.look
	is_female = actor.sex == SexCode.FEMALE
	if dweller:
		is_child = is_child or dweller.is_child
		_gear = GearLook.of_all(dweller.gear)


func move(time: float) -> void:
	# Each has a lead of their own, so that neighbours don't move in step.
	figure.strike(Figure.Pose.STAND, time + get_index() * 0.7)


func _dress() -> void:
	if figure:
		figure.free()
	figure = FIGURE.instantiate()
	figure.leave_atlas()
	if wardrobe:
		figure.wardrobe = wardrobe
	if pose:
		# The only pose takes the place of STAND, so it needs no entry in the enum.
		figure.poses = [pose]
	figure.scale.x = -1.0 if faces_left else 1.0
	figure.dress(look, is_female, is_child, is_visitor, _gear)
	figure.show_mood(mood)
	if holds:
		var thing: GearLook = GearLook.new()
		thing.picture = holds
		figure.hold(thing)
	add_child(figure)

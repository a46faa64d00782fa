class_name GuideCard
extends PanelContainer
## Shows the [Guide]'s step. Only its buttons take the mouse.

## The player wants no more of the guide.
signal dismissed
## The player has had enough of this card only.
signal passed

@export var tick_icon: Texture2D
## How long the check mark of a finished step takes to pop up.
@export_range(0.0, 2.0, 0.05, "suffix:s") var pop_time: float = 0.3

@onready var _icon: TextureRect = %Icon
@onready var _aim: Label = %Aim
@onready var _reason: Label = %Reason
@onready var _action: Label = %Action
@onready var _count: Label = %Count
@onready var _progress: Meter = %Progress
@onready var _pass: Button = %GotIt
@onready var _skip: Button = %Skip


func _ready() -> void:
	_pass.pressed.connect(passed.emit)
	_skip.pressed.connect(dismissed.emit)
	if Sample.is_wanted_by(self):
		SampleGame.replace_guided(self)


## A card that is no step of the opening has no [param steps].
func show_cue(cue: Cue, done: int = 0, steps: int = 0) -> void:
	var is_step: bool = steps > 0
	theme_type_variation = &"GuideCard"
	_icon.texture = cue.icon
	_icon.self_modulate = Color.WHITE
	_aim.text = cue.aim
	_aim.visible = cue.aim != ""
	_reason.text = cue.reason
	_action.text = cue.action
	# Steps can be done in any order, so a card has no number of its own.
	_count.text = tr("%d of %d done") % [done, steps]
	_count.visible = is_step
	_progress.share = float(done) / maxi(steps, 1)
	_progress.visible = is_step
	_pass.text = tr("Got it")
	_pass.visible = not is_step
	_skip.text = tr("Skip") if is_step else tr("No more tips")
	_skip.tooltip_text = tr("The guide can be started again from the menu.")
	show()


func show_tick(share: float) -> void:
	theme_type_variation = &"GuideCardDone"
	_icon.texture = tick_icon
	_icon.self_modulate = get_theme_color("tick")
	_action.text = tr("Done!")
	_progress.share = share
	if not Motion.is_reduced():
		_icon.pivot_offset = _icon.size / 2.0
		var pop: Tween = create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		pop.tween_property(_icon, "scale", Vector2.ONE, pop_time).from(Vector2.ZERO)

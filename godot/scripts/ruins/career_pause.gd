class_name CareerPause
extends Overlay
## The menu over a level of the ruins, when they are played as a game of their own.

signal leave_chosen

@onready var _panel: Control = %Panel
@onready var _leave: Button = %Leave


func _ready() -> void:
	_leave.pressed.connect(leave_chosen.emit)
	if Sample.is_wanted_by(self):
		open()


func _unhandled_input(event: InputEvent) -> void:
	var is_on_top: bool = visible and _panel.focus_behavior_recursive != FOCUS_BEHAVIOR_DISABLED
	# A pause key that also presses buttons, such as Space, is left to the buttons.
	if is_on_top and event.is_action_pressed("pause") and not event.is_action("ui_accept"):
		get_viewport().set_input_as_handled()
		close()
	else:
		super(event)

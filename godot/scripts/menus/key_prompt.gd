class_name KeyPrompt
extends Overlay
## Waits for a key or a gamepad's button, before any control can act on it.

const CANCELLED: int = -1
const CLEARED: int = -2

var _code: int = CANCELLED
var _wants_button: bool = false

@onready var _action: Label = %Action
@onready var _advice: Label = %Advice
@onready var _clear: Button = %Clear


func _ready() -> void:
	Devices.follow(self, _follow_device)
	_follow_device()
	if Sample.is_wanted_by(self):
		ask(tr(GameSettingsService.ACTION_LABELS["interact"]), false)


func _input(event: InputEvent) -> void:
	super(event)
	if not is_visible_in_tree() or not event.is_pressed():
		return
	var key: InputEventKey = event as InputEventKey
	var button: InputEventJoypadButton = event as InputEventJoypadButton
	if not (button != null if _wants_button else key != null):
		return
	get_viewport().set_input_as_handled()
	if event.is_echo():
		return
	if key.physical_keycode == KEY_ESCAPE if key else event.is_action("ui_cancel"):
		close()
	elif key and not SettingsService.is_bindable(key.physical_keycode):
		_advice.text = tr("That key cannot be used. Press another one.")
	elif button and not SettingsService.button_name(button.button_index):
		_advice.text = tr("That button cannot be used. Press another one.")
	else:
		_code = int(key.physical_keycode) if key else int(button.button_index)
		close()


## The physical key or the button, or [constant CANCELLED], or [constant CLEARED].
func ask(action_label: String, wants_button: bool) -> int:
	_code = CANCELLED
	_wants_button = wants_button
	_action.text = action_label
	if wants_button:
		var text: String = tr("Press a button on the gamepad, or %s to cancel.")
		_advice.text = text % InputText.button("ui_cancel")
	else:
		_advice.text = tr("Press a key, or Esc to cancel.")
	open()
	await closed
	return _code


# A keyboard or a gamepad would bind whatever it pressed here. Each clears a cell in the list.
func _follow_device() -> void:
	_clear.visible = Devices.is_mouse()


func _on_clear_pressed() -> void:
	_code = CLEARED
	close()

class_name KeyPrompt
extends Overlay
## Waits for a key, before any control can act on it.

var _key: Key = KEY_NONE

@onready var _action: Label = %Action
@onready var _advice: Label = %Advice


func _ready() -> void:
	if Sample.is_wanted_by(self):
		ask(tr(GameSettingsService.ACTION_LABELS["interact"]))


func _input(event: InputEvent) -> void:
	super(event)
	var press: InputEventKey = event as InputEventKey
	if not is_visible_in_tree() or not press or not press.pressed:
		return
	get_viewport().set_input_as_handled()
	if press.echo:
		return
	if press.physical_keycode == KEY_ESCAPE:
		close()
	elif SettingsService.is_bindable(press.physical_keycode):
		_key = press.physical_keycode
		close()
	else:
		_advice.text = tr("That key cannot be used. Press another one.")


## The physical key, or [constant KEY_NONE] if the player cancels.
func ask(action_label: String) -> Key:
	_key = KEY_NONE
	_action.text = action_label
	_advice.text = tr("Press a key, or Esc to cancel.")
	open()
	await closed
	return _key

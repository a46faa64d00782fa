class_name KeyBindings
extends GridContainer
## A row for each action in [constant GameSettingsService.ACTION_LABELS], with its two keys and
## its button on a gamepad.

## The settings were saved. [param code] is the error, or empty on success.
signal written(code: String)

const HEADINGS: Array[String] = ["", "Key", "Spare key", "Gamepad"]
const KEYS_PER_ACTION: int = 2
## The column after the keys.
const PAD: int = KEYS_PER_ACTION

@export var key_button_scene: PackedScene
@export var advice: Label
@export var prompt: KeyPrompt
@export var dialog: Dialog

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")


func _ready() -> void:
	_settings.changed.connect(_refresh)
	visibility_changed.connect(_refresh)
	Devices.follow(self, _refresh)
	_refresh()


func _add_rows() -> void:
	for title: String in HEADINGS:
		_add_note(title)
	for action: String in GameSettingsService.ACTION_LABELS:
		var label: Label = Label.new()
		label.text = GameSettingsService.ACTION_LABELS[action]
		label.size_flags_horizontal = SIZE_EXPAND_FILL
		label.autowrap_mode = TextServer.AUTOWRAP_WORD
		add_child(label)
		for index: int in _columns_of(action):
			var button: Button = key_button_scene.instantiate()
			button.name = "%s_%d" % [action, index]
			button.pressed.connect(
				_rebind_button.bind(action) if index == PAD else _rebind_key.bind(action, index)
			)
			button.gui_input.connect(_on_button_input.bind(action, index))
			add_child(button)
		if not _settings.takes_button(action):
			_add_note("Stick")


func _add_note(message: String) -> void:
	var note: Label = Label.new()
	note.text = message
	note.theme_type_variation = &"MutedLabel"
	note.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	add_child(note)


func _columns_of(action: String) -> int:
	return KEYS_PER_ACTION + int(_settings.takes_button(action))


# It refreshes only while shown, so that a vault opens sooner and a volume slider moves smoothly.
func _refresh() -> void:
	if not is_visible_in_tree():
		return
	if get_child_count() == 0:
		_add_rows()
	if Devices.last == DeviceService.Device.PAD:
		advice.text = tr("A changes a button, and X clears it. In menus the buttons never change.")
	elif Devices.is_touch():
		advice.text = tr("Tap a key to change it or to clear it.")
	else:
		advice.text = tr("Choose a key to change it. Delete or a right click clears it.")
	for action: String in GameSettingsService.ACTION_LABELS:
		for index: int in _columns_of(action):
			var button: Button = get_node("%s_%d" % [action, index])
			if index == PAD:
				button.text = _button_name(_settings.get_button(action))
			else:
				button.text = Phrases.key_name(_settings.get_key(action, index))


func _rebind_key(action: String, index: int) -> void:
	var code: int = await prompt.ask(_label(action), false)
	if code == KeyPrompt.CLEARED:
		_clear(action, index)
	if code in [KeyPrompt.CANCELLED, KeyPrompt.CLEARED]:
		return
	var key: Key = code as Key
	# An action that loses its key gets the replaced key in exchange. Esc is never handed over,
	# since it always pauses.
	var replaced: Key = _settings.get_key(action, index)
	var handed_over: Key = KEY_NONE if replaced == KEY_ESCAPE else replaced
	var conflict: String = _conflict(key, action, handed_over)
	if conflict and not await dialog.confirms(tr("This key is taken"), conflict, tr("Reassign")):
		return
	if handed_over != replaced:
		_settings.bind_key(action, index, KEY_NONE)
	written.emit(_settings.bind_key(action, index, key))


func _rebind_button(action: String) -> void:
	var button: int = await prompt.ask(_label(action), true)
	if button == KeyPrompt.CLEARED:
		_clear(action, PAD)
	if button in [KeyPrompt.CANCELLED, KeyPrompt.CLEARED]:
		return
	var holder: String = _settings.button_owner(button)
	var replaced: int = _settings.get_button(action)
	var is_swap: bool = replaced != JOY_BUTTON_INVALID
	# A button that would leave the pause menu with none is refused, so there is nothing to ask.
	if holder and holder != action and (is_swap or holder != "pause"):
		var text: String = tr("Button %s is used for “%s”.")
		text = text % [InputText.pad_button(button), _label(holder)] + " "
		if is_swap:
			text += tr("That action will get button %s instead.") % InputText.pad_button(replaced)
		else:
			text += tr("That action will lose it.")
		if not await dialog.confirms(tr("This button is taken"), text, tr("Reassign")):
			return
	_bind_button(action, button)


func _bind_button(action: String, button: int) -> void:
	var code: String = _settings.bind_button(action, button)
	if code == "button_needed":
		var text: String = tr("A gamepad reaches the settings through it. Give it another button.")
		dialog.tell(tr("The pause menu needs a button"), text)
	else:
		written.emit(code)


## A warning that [param key] is already in use, or an empty string if it is free.
func _conflict(key: Key, action: String, handed_over: Key) -> String:
	var holder: String = _settings.key_owner(key)
	if holder == action:
		return ""
	var taken: String = tr("%s is used for “%s”.")
	var lost: String = " " + tr("That action will lose it.")
	if not holder:
		var picks_room: bool = key in GameSettingsService.KIND_KEYS
		return taken % [Phrases.key_name(key), tr("Choose a room")] + lost if picks_room else ""
	if handed_over != KEY_NONE:
		lost = " " + tr("That action will get %s instead.") % Phrases.key_name(handed_over)
	return taken % [Phrases.key_name(key), _label(holder)] + lost


func _on_button_input(event: InputEvent, action: String, index: int) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var press: InputEventJoypadButton = event as InputEventJoypadButton
	var clears: bool = (
		(click and click.button_index == MOUSE_BUTTON_RIGHT)
		or (press and press.button_index == JOY_BUTTON_X)
		or event.is_action("ui_text_delete")
	)
	if not clears or not event.is_pressed() or event.is_echo():
		return
	accept_event()
	_clear(action, index)


func _clear(action: String, index: int) -> void:
	if index == PAD:
		_bind_button(action, JOY_BUTTON_INVALID)
	else:
		written.emit(_settings.bind_key(action, index, KEY_NONE))


func _button_name(button: int) -> String:
	if button == JOY_BUTTON_INVALID:
		return Phrases.key_name(KEY_NONE)
	return tr("%s button") % InputText.pad_button(button)


func _label(action: String) -> String:
	return tr(GameSettingsService.ACTION_LABELS[action])

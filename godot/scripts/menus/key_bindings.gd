class_name KeyBindings
extends GridContainer
## A row for each action in [constant GameSettingsService.ACTION_LABELS], with its two keys.

## The settings were saved. [param code] is the error, or empty on success.
signal written(code: String)

const KEYS_PER_ACTION: int = 2

@export var key_button_scene: PackedScene
@export var prompt: KeyPrompt
@export var dialog: Dialog

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")


func _ready() -> void:
	_settings.changed.connect(_refresh)
	visibility_changed.connect(_refresh)
	_refresh()


func _add_rows() -> void:
	for action: String in GameSettingsService.ACTION_LABELS:
		var label: Label = Label.new()
		label.text = GameSettingsService.ACTION_LABELS[action]
		label.size_flags_horizontal = SIZE_EXPAND_FILL
		add_child(label)
		for index: int in KEYS_PER_ACTION:
			var button: Button = key_button_scene.instantiate()
			button.name = "%s_%d" % [action, index]
			button.pressed.connect(_rebind.bind(action, index))
			button.gui_input.connect(_on_button_input.bind(action, index))
			add_child(button)


# It refreshes only while shown, so that a vault opens sooner and a volume slider moves smoothly.
func _refresh() -> void:
	if not is_visible_in_tree():
		return
	if get_child_count() == 0:
		_add_rows()
	for action: String in GameSettingsService.ACTION_LABELS:
		for index: int in KEYS_PER_ACTION:
			var button: Button = get_node("%s_%d" % [action, index])
			button.text = Phrases.key_name(_settings.get_key(action, index))


func _rebind(action: String, index: int) -> void:
	var key: Key = await prompt.ask(_label(action))
	if key == KEY_NONE:
		return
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
	var is_right_click: bool = click and click.pressed and click.button_index == MOUSE_BUTTON_RIGHT
	if is_right_click or event.is_action_pressed("ui_text_delete"):
		written.emit(_settings.bind_key(action, index, KEY_NONE))


func _label(action: String) -> String:
	return tr(GameSettingsService.ACTION_LABELS[action])

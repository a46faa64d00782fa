class_name KeyBindings
extends GridContainer
## A row for each action in [constant GameSettingsService.ACTION_LABELS], with its two keys.

## Carries the code of the write.
signal written(code: String)

const KEYS_PER_ACTION: int = 2

@export var key_button_scene: PackedScene
@export var prompt: KeyPrompt
@export var dialog: Dialog

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")


func _ready() -> void:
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
	_settings.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	for action: String in GameSettingsService.ACTION_LABELS:
		for index: int in KEYS_PER_ACTION:
			var button: Button = get_node("%s_%d" % [action, index])
			button.text = Phrases.key_name(_settings.get_key(action, index))


func _rebind(action: String, index: int) -> void:
	# Esc cancels, except for the one action that players expect to have it.
	var key: Key = await prompt.ask(_label(action), action == "pause")
	if key == KEY_NONE:
		return
	var holder: String = _settings.key_owner(key)
	if holder and holder != action and not await _confirms_taking(key, holder, action, index):
		return
	written.emit(_settings.bind_key(action, index, key))


func _confirms_taking(key: Key, holder: String, action: String, index: int) -> bool:
	var replaced: Key = _settings.get_key(action, index)
	var text: String = tr("%s is used for “%s”.") % [Phrases.key_name(key), _label(holder)]
	if replaced == KEY_NONE:
		text += " " + tr("That action will lose it.")
	else:
		text += " " + tr("That action will get %s instead.") % Phrases.key_name(replaced)
	return await dialog.confirms(tr("This key is taken"), text, tr("Reassign"))


func _on_button_input(event: InputEvent, action: String, index: int) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var is_right_click: bool = click and click.pressed and click.button_index == MOUSE_BUTTON_RIGHT
	if is_right_click or event.is_action_pressed("ui_text_delete"):
		written.emit(_settings.bind_key(action, index, KEY_NONE))


func _label(action: String) -> String:
	return tr(GameSettingsService.ACTION_LABELS[action])

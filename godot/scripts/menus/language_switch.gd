class_name LanguageSwitch
extends HBoxContainer
## A button for each language.

## The settings were saved. [param code] is the error, or empty on success.
signal written(code: String)

@export var button_scene: PackedScene

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")


func _ready() -> void:
	for language: String in _settings.languages():
		var button: Button = button_scene.instantiate()
		button.name = language
		button.text = Phrases.language(language)
		button.pressed.connect(_choose.bind(language))
		add_child(button)
	_settings.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	for button: Button in find_children("*", "Button", false, false):
		button.set_pressed_no_signal(button.name == str(_settings.get_value("language")))


func _choose(language: String) -> void:
	written.emit(_settings.set_value("language", language))

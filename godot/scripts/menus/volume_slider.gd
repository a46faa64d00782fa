class_name VolumeSlider
extends HBoxContainer
## One audio bus's volume. A change is heard during the drag, and saved when it ends.

## The settings were saved. [param code] is the error, or empty on success.
signal written(code: String)

@export var setting: String = "master"

var _is_dragged: bool = false

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _slider: HSlider = %Slider
@onready var _percent: Label = %Percent


func _ready() -> void:
	_settings.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	var volume: float = _settings.get_value(setting)
	_slider.set_value_no_signal(volume * 100.0)
	_percent.text = "%d%%" % roundi(volume * 100.0)


func _on_value_changed(percent: float) -> void:
	if _is_dragged:
		_settings.try_value(setting, percent / 100.0)
	else:
		written.emit(_settings.set_value(setting, percent / 100.0))


func _on_drag_started() -> void:
	_is_dragged = true


func _on_drag_ended(_has_changed: bool) -> void:
	if _is_dragged:
		_is_dragged = false
		written.emit(_settings.keep())


func _on_focus_exited() -> void:
	_on_drag_ended(true)

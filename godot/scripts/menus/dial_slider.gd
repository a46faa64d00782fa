class_name DialSlider
extends HBoxContainer
## One of a difficulty's percentages.

signal moved

## It is kept apart from the slider, since a preset's may lie between its steps or beyond its ends.
var percent: int = 100:
	set(value):
		percent = value
		_slider.set_value_no_signal(value)
		_figure.text = "%d%%" % value

@onready var _label: Label = %Label
@onready var _slider: HSlider = %Slider
@onready var _figure: Label = %Percent


## [param dial] is a key of [constant SetupText.DIALS].
func describe(dial: String) -> void:
	_label.text = tr(SetupText.DIALS[dial])
	tooltip_text = Wrapping.tooltip(tr(SetupText.ABOUT_DIALS[dial]))
	_slider.tooltip_text = tooltip_text


func set_enabled(is_enabled: bool) -> void:
	_slider.editable = is_enabled
	modulate.a = 1.0 if is_enabled else 0.4


func _on_value_changed(value: float) -> void:
	percent = roundi(value)
	moved.emit()

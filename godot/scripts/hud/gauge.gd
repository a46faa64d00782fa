class_name Gauge
extends Button
## One figure of the top bar: a value, how full it is, and where it is heading.

@onready var _icon: TextureRect = %Icon
@onready var _value: Label = %Value
@onready var _bar: ProgressBar = %Bar
@onready var _rate: Label = %Rate
@onready var _row: Control = %Row


func _ready() -> void:
	var least: Vector2 = custom_minimum_size
	# It grows with its figures and doesn't shrink back, so that the bar stays still.
	var fit: Callable = func() -> void:
		custom_minimum_size = custom_minimum_size.max(least).max(
			_row.get_combined_minimum_size() + Vector2(10.0, 0.0)
		)
	_row.minimum_size_changed.connect(fit)


func show_icon(icon_texture: Texture2D, color: Color) -> void:
	_icon.texture = icon_texture
	_icon.modulate = color
	_bar.self_modulate = color


## [param trend] is below zero for bad news, and above it for good.
func show_figure(value: String, share: float, rate: String, trend: float) -> void:
	_value.text = value
	_bar.value = share
	_rate.text = rate
	var styles: Array[StringName] = [&"SmallLossLabel", &"SmallLabel", &"SmallGainLabel"]
	_rate.theme_type_variation = styles[int(signf(trend)) + 1]

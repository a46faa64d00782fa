class_name Gauge
extends Button
## One figure of the top bar: a value, how full it is, and where it is heading.

const TREND_STYLES: Array[StringName] = [&"LossRate", &"Rate", &"GainRate"]

var _explain: Callable

@onready var _icon: TextureRect = %Icon
@onready var _warning: Control = %Warning
@onready var _value: Label = %Value
@onready var _bar: Meter = %Bar
@onready var _rate: Label = %Rate
@onready var _row: Control = %Row


func _ready() -> void:
	_row.minimum_size_changed.connect(_grow)


func _notification(what: int) -> void:
	# The focus's tip and a screen reader take their text from the property.
	if what == NOTIFICATION_FOCUS_ENTER:
		tooltip_text = get_tooltip()


func _get_tooltip(_at: Vector2) -> String:
	return _explain.call() if _explain else ""


func show_icon(icon_texture: Texture2D, bar_color: Color) -> void:
	_icon.texture = icon_texture
	_bar.color = bar_color


## [param trend] is below zero for bad news, and above it for good.
func show_figure(value: String, share: float, rate: String, trend: float, is_low: bool) -> void:
	_value.text = value
	_bar.share = share
	_rate.text = rate
	_rate.theme_type_variation = TREND_STYLES[int(signf(trend)) + 1]
	_warning.visible = is_low


## [param explain] returns the tooltip. That is slow to write, so it is called only when needed.
func describe(title: String, explain: Callable) -> void:
	_explain = explain
	tooltip_text = get_tooltip() if has_focus() else title


## Gives up the width that it no longer needs.
func shrink() -> void:
	Sizing.fit_width(self, 0.0)
	_grow()


# A gauge doesn't shrink by itself, or the top bar would jitter as the numbers change.
func _grow() -> void:
	var margins: Vector2 = Vector2(_row.offset_left - _row.offset_right, 0.0)
	var least: Vector2 = custom_minimum_size.max(_row.get_combined_minimum_size() + margins)
	Sizing.fit_width(self, least.x)
	Sizing.fit_height(self, least.y)

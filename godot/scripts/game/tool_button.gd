class_name ToolButton
extends Button
## A tool in the HUD, with the key that takes it up.

const ICON_COLORS: Array[String] = [
	"icon_normal_color", "icon_hover_color", "icon_pressed_color", "icon_hover_pressed_color"
]

@onready var _key: Label = %Key


func describe(label: String, key: String) -> void:
	text = label
	_key.text = key


func tint(color: Color) -> void:
	for state: String in ICON_COLORS:
		add_theme_color_override(state, color)

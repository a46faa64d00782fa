class_name ToolButton
extends Button
## A tool in the HUD, with the key that takes it up, and its price.

const ICON_COLORS: Array[String] = [
	"icon_normal_color", "icon_hover_color", "icon_pressed_color", "icon_hover_pressed_color"
]

@export var small_width: float = 62.0

@onready var _width: float = custom_minimum_size.x
@onready var _key: Label = %Key
@onready var _price: Label = %Price


func describe(label: String, key: String) -> void:
	text = label
	_key.text = key


func show_price(price: String, is_within_reach: bool) -> void:
	_price.text = price
	_price.theme_type_variation = &"PriceLabel" if is_within_reach else &"HighPriceLabel"


## A small button has its price in place of its name, which goes to the tooltip. Call this last.
func shrink(is_small: bool) -> void:
	custom_minimum_size.x = small_width if is_small else _width
	_price.visible = not is_small
	if is_small:
		tooltip_text = ("%s\n%s" % [text, tooltip_text]).strip_edges()
		text = _price.text if _price.text else " "


func tint(color: Color) -> void:
	for state: String in ICON_COLORS:
		add_theme_color_override(state, color)

class_name ToolButton
extends Button
## A tool in the HUD, with its shortcut key, and a caption such as its price.

@export var picture: Texture2D
## The tint of a locked tool's picture.
@export var locked_tint: Color = Color(0.6, 0.65, 0.75, 0.5)
## Where a named button's caption starts.
@export var text_left: float = 42.0

@onready var _picture: TextureRect = %Picture
@onready var _lock: Control = %Lock
@onready var _key: Label = %Key
@onready var _caption: Label = %Price


func _ready() -> void:
	Devices.follow(self, _show_key)
	_show_key()
	_picture.texture = picture
	_picture.self_modulate = (
		get_theme_color("picture") if has_theme_color("picture") else Color.WHITE
	)


## With no [param label] the button is small, and the caption goes under the picture.
func describe(label: String, key: String, caption: String, is_within_reach: bool = true) -> void:
	var font: Font = _caption.get_theme_font("font")
	var font_size: int = _caption.get_theme_font_size("font_size")
	var left: float = text_left if label else 0.0
	var width: float = font.get_string_size(caption, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	text = label
	custom_minimum_size.x = left + width + 6.0
	_key.text = key
	_caption.text = caption
	_caption.theme_type_variation = &"PriceLabel" if is_within_reach else &"HighPriceLabel"
	_caption.horizontal_alignment = (
		HORIZONTAL_ALIGNMENT_LEFT if label else HORIZONTAL_ALIGNMENT_CENTER
	)
	_caption.offset_left = left
	_caption.offset_top = -22.0 if label else -16.0
	_picture.position = Vector2(8.0, 8.0) if label else Vector2(maxf(width - 24.0, 16.0) / 2.0, 1.0)


func show_locked(is_locked: bool) -> void:
	_lock.visible = is_locked
	_picture.self_modulate = locked_tint if is_locked else Color.WHITE


func _show_key() -> void:
	_key.visible = Devices.last != DeviceService.Device.PAD

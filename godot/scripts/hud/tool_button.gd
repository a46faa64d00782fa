class_name ToolButton
extends Button
## A tool in the HUD, with its name, its shortcut key, and a caption such as its price.

@export var picture: Texture2D
## The tint of a locked tool's picture.
@export var locked_tint: Color = Color(0.6, 0.65, 0.75, 0.5)

@onready var _picture: TextureRect = %Picture
@onready var _lock: Control = %Lock
@onready var _mark: Control = %New
@onready var _key: Label = %Key
@onready var _caption: Label = %Price


func _ready() -> void:
	Devices.follow(self, _show_key)
	_show_key()
	_picture.texture = picture
	_picture.self_modulate = (
		get_theme_color("picture") if has_theme_color("picture") else Color.WHITE
	)


## Only [param label] decides the width, so that the button keeps its place when a caption changes.
func describe(label: String, key: String, caption: String, is_within_reach: bool = true) -> void:
	text = label
	_key.text = key
	_caption.text = caption
	_caption.theme_type_variation = &"PriceLabel" if is_within_reach else &"HighPriceLabel"


func show_new(is_new: bool) -> void:
	_mark.visible = is_new


func show_locked(is_locked: bool) -> void:
	_lock.visible = is_locked
	theme_type_variation = &"LockedToolButton" if is_locked else &"ToolButton"
	if is_locked:
		_caption.theme_type_variation = &"KeyLabel"
	_picture.self_modulate = locked_tint if is_locked else Color.WHITE


func _show_key() -> void:
	_key.visible = Devices.has_keys()

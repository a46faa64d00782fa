class_name FigureRow
extends VBoxContainer
## One line of a [Sheet]. Its methods can be chained, and [method finish] shows the result.

var _on_click: Callable
var _style: StringName
var _texture: Texture2D
var _share: float = -1.0

@onready var _icon: TextureRect = %Icon
@onready var _label: Label = %Label
@onready var _value: Label = %Value
@onready var _bar: Meter = %Bar


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT and _on_click:
		accept_event()
		follow_link()


## Drops whatever the row showed before.
func fill(label: String, value: String, tooltip: String, style: StringName) -> FigureRow:
	_label.text = label
	_value.text = value
	_value.visible = value != ""
	tooltip_text = tooltip
	_style = style
	_texture = null
	_share = -1.0
	_on_click = Callable()
	return self


func with_icon(texture: Texture2D) -> FigureRow:
	_texture = texture
	return self


## [param share] is a number from 0 to 1.
func with_bar(share: Variant) -> FigureRow:
	_share = share
	return self


func with_link(on_click: Callable) -> FigureRow:
	_on_click = on_click
	_style = &"LinkLabel"
	return self


# Only now, since hiding a part and showing it again would lay the whole panel out afresh.
func finish() -> void:
	_label.theme_type_variation = _style
	_icon.texture = _texture
	_icon.visible = _texture != null
	_bar.visible = _share >= 0.0
	_bar.share = _share
	var plain: CursorShape = CURSOR_HELP if tooltip_text else CURSOR_ARROW
	var shape: CursorShape = CURSOR_POINTING_HAND if _on_click else plain
	if shape != mouse_default_cursor_shape:
		mouse_default_cursor_shape = shape


func caption() -> String:
	return _label.text


func follow_link() -> void:
	if _on_click:
		_on_click.call()

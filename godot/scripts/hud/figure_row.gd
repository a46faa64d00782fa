class_name FigureRow
extends VBoxContainer
## One line of a [Sheet]. Its methods can be chained.

var _on_click: Callable

@onready var _icon: TextureRect = %Icon
@onready var _label: Label = %Label
@onready var _value: Label = %Value
@onready var _bar: ProgressBar = %Bar


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT and _on_click:
		accept_event()
		_on_click.call()


## Drops whatever the row showed before.
func fill(label: String, value: String, tooltip: String, style: StringName) -> FigureRow:
	_label.text = label
	_label.theme_type_variation = style
	_value.text = value
	_value.visible = value != ""
	tooltip_text = tooltip
	_icon.hide()
	_bar.hide()
	_on_click = Callable()
	mouse_default_cursor_shape = CURSOR_HELP if tooltip else CURSOR_ARROW
	return self


func with_icon(texture: Texture2D, color: Color) -> FigureRow:
	_icon.texture = texture
	_icon.modulate = color
	_icon.show()
	return self


## [param share] is a number from 0 to 1.
func with_bar(share: Variant) -> FigureRow:
	_bar.value = share
	_bar.show()
	return self


func with_link(on_click: Callable) -> FigureRow:
	_on_click = on_click
	_label.theme_type_variation = &"LinkLabel"
	mouse_default_cursor_shape = CURSOR_POINTING_HAND
	return self

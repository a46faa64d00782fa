class_name InfoRow
extends PressableRow
## A line of the desk: an icon, a text with a note under it, a figure and a bar.
##
## It takes the focus if it has a tooltip or an action, or is asked to.

@export var icon_size: float = 20.0
@export var title_icon_size: float = 34.0

var _is_stop: bool = false

@onready var _icon: TextureRect = %Icon
@onready var _label: Label = %Label
@onready var _note: Label = %Note
@onready var _value: Label = %Value
@onready var _bar: RowBar = %Bar


## Forgets whatever else it showed.
func fill(label: String, value: String, tooltip: String) -> InfoRow:
	_label.text = label
	_value.text = value
	_value.visible = value != ""
	tooltip_text = TooltipText.wrapped(tooltip)
	_action = Callable()
	_is_stop = false
	_bar.hide()
	return with_icon(null).with_note("").styled(&"RowLabel")


func finish() -> void:
	focus_mode = FOCUS_ALL if _is_stop or _action or tooltip_text else FOCUS_NONE
	mouse_default_cursor_shape = CURSOR_POINTING_HAND if _action else CURSOR_ARROW


func with_icon(texture: Texture2D, tint: Color = Color.WHITE) -> InfoRow:
	_icon.texture = texture
	_icon.visible = texture != null
	_icon.self_modulate = tint
	_icon.custom_minimum_size = Vector2.ONE * icon_size
	return self


func with_note(text: String, style: StringName = &"SmallLabel") -> InfoRow:
	_note.text = text
	_note.visible = text != ""
	_note.theme_type_variation = style
	return self


func with_bar(share: float, color: Color = Color.TRANSPARENT) -> RowBar:
	_bar.show()
	_bar.show_share(share, color)
	return _bar


func styled(style: StringName, value_style: StringName = &"EntryValue") -> InfoRow:
	_label.theme_type_variation = style
	_value.theme_type_variation = value_style
	return self


## The head of a card.
func as_title(texture: Texture2D, tint: Color = Color.WHITE) -> InfoRow:
	with_icon(texture, tint)
	_icon.custom_minimum_size = Vector2.ONE * title_icon_size
	return styled(&"EntryValue").as_stop()


## For a row that a d-pad must be able to scroll to.
func as_stop() -> InfoRow:
	_is_stop = true
	return self


func as_link(action: Callable) -> InfoRow:
	_action = action
	_label.theme_type_variation = &"LinkLabel"
	return self

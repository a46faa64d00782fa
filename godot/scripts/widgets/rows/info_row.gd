class_name InfoRow
extends Container
## One row of a [RowWriter]: an icon, a text with a note under it, a value and a bar.
##
## Its methods can be chained, and [method finish] shows the result. Each [enum RowWriter.Layout]
## has its own scene with this script. Only the cards' has a note, and the article's has no bar.

## In the HUD, [HudFocus] gives a row the focus and draws it, and a row doesn't light up or click.
@export var is_compact: bool = false
@export var icon_size: float = 20.0
@export var title_icon_size: float = 34.0
@export var picture_size: float = 52.0
@export_group("Theme type variations")
@export var text_style: StringName = &"RowLabel"
@export var heading_style: StringName = &"NameLabel"
@export var note_style: StringName = &"RowNote"
@export var link_style: StringName = &"LinkLabel"
@export var value_style: StringName = &"EntryValue"

var _action: Callable
var _is_stop: bool = false
var _is_hovered: bool = false
# What finish() applies. Hiding a part and showing it again would lay out the whole panel anew.
var _texture: Texture2D
var _icon_side: float
var _label_style: StringName
var _figure_style: StringName
var _note_text: String
var _has_bar: bool

@onready var _icon: TextureRect = %Icon
@onready var _label: Label = %Label
@onready var _value: Label = %Value
@onready var _note: Label = get_node_or_null("%Note")
@onready var _bar: Meter = get_node_or_null("%Bar")


func _notification(what: int) -> void:
	if what in [NOTIFICATION_MOUSE_ENTER, NOTIFICATION_MOUSE_EXIT] and not is_compact:
		_is_hovered = what == NOTIFICATION_MOUSE_ENTER
		queue_redraw()


func _draw() -> void:
	if _action and _is_hovered:
		draw_style_box(get_theme_stylebox("hover"), Rect2(Vector2.ZERO, size))
	if has_focus(true) and not is_compact:
		draw_style_box(get_theme_stylebox("focus"), Rect2(Vector2.ZERO, size))


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var is_click: bool = click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT
	if _action and (is_click or event.is_action_pressed("ui_accept")):
		accept_event()
		if not is_compact:
			Sounds.play("click")
		follow_link()


## Starts the row afresh.
func fill(label: String, value: String, tooltip: String) -> InfoRow:
	_label.text = label
	_value.text = value
	tooltip_text = tooltip if is_compact else Wrapping.tooltip(tooltip)
	_action = Callable()
	_is_stop = false
	_texture = null
	_note_text = ""
	_has_bar = false
	return styled(text_style)


func finish() -> void:
	_label.theme_type_variation = _label_style
	_value.theme_type_variation = _figure_style
	_value.visible = _value.text != ""
	_icon.texture = _texture
	_icon.visible = _texture != null
	if _texture:
		_icon.custom_minimum_size = Vector2.ONE * _icon_side
	if _note:
		_note.text = _note_text
		_note.visible = _note_text != ""
	if _bar:
		_bar.visible = _has_bar
	if not is_compact:
		focus_mode = FOCUS_ALL if _is_stop or _action or tooltip_text else FOCUS_NONE
	var plain: CursorShape = CURSOR_HELP if tooltip_text and is_compact else CURSOR_ARROW
	var shape: CursorShape = CURSOR_POINTING_HAND if _action else plain
	if shape != mouse_default_cursor_shape:
		mouse_default_cursor_shape = shape


func with_icon(texture: Texture2D, tint: Color = Color.WHITE) -> InfoRow:
	_texture = texture
	_icon_side = icon_size
	_icon.self_modulate = tint
	return self


## As [method with_icon], but larger than a title's.
func with_picture(texture: Texture2D) -> InfoRow:
	with_icon(texture)
	_icon_side = picture_size
	return self


func with_note(text: String, style: StringName = &"SmallLabel") -> InfoRow:
	_note_text = text
	_note.theme_type_variation = style
	return self


## [param share] is from 0 to 1. Returns the bar, so it ends a chain.
func with_bar(share: float, color: Color = Color.TRANSPARENT) -> Meter:
	_has_bar = true
	_bar.reset(share, color)
	return _bar


## Sets the theme type variations of the text and, unless it is blank, of the value.
func styled(style: StringName, style_of_value: StringName = &"") -> InfoRow:
	_label_style = style
	_figure_style = style_of_value if style_of_value else value_style
	return self


## Makes it the first row of a card, with a large icon.
func as_title(texture: Texture2D, tint: Color = Color.WHITE) -> InfoRow:
	with_icon(texture, tint)
	_icon_side = title_icon_size
	return styled(&"EntryValue").as_stop()


## Lets it take the focus with no tooltip or link, so that a d-pad can scroll to it.
func as_stop() -> InfoRow:
	_is_stop = true
	return self


func as_link(action: Callable) -> InfoRow:
	_action = action
	_label_style = link_style
	return self


func is_link() -> bool:
	return _action.is_valid()


func follow_link() -> void:
	if _action:
		_action.call()


func caption() -> String:
	return _label.text

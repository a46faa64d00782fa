class_name ArticleRow
extends PanelContainer
## One row of an [Article]. A link can be clicked or pressed.

signal followed(id: String)

const VALUE_STYLES: Array[StringName] = [&"EntryLoss", &"EntryValue", &"EntryGain"]

## As [member Article.Row.link].
var link: String = ""

var _is_hovered: bool = false

@onready var _icon: TextureRect = %Icon
@onready var _label: Label = %Label
@onready var _value: Label = %Value


func _notification(what: int) -> void:
	if what in [NOTIFICATION_MOUSE_ENTER, NOTIFICATION_MOUSE_EXIT]:
		_is_hovered = what == NOTIFICATION_MOUSE_ENTER
		queue_redraw()


func _draw() -> void:
	if link and _is_hovered:
		draw_style_box(get_theme_stylebox("hover"), Rect2(Vector2.ZERO, size))
	if has_focus(true):
		draw_style_box(get_theme_stylebox("focus"), Rect2(Vector2.ZERO, size))


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var is_click: bool = click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT
	if link and (is_click or event.is_action_pressed("ui_accept")):
		accept_event()
		Sounds.play("click")
		followed.emit(link)


func show_row(row: Article.Row) -> void:
	link = row.link
	_icon.texture = row.icon
	_icon.visible = row.icon != null
	_label.text = row.label
	_value.text = row.value
	_value.visible = row.value != ""
	_value.theme_type_variation = VALUE_STYLES[int(signf(row.tone)) + 1]
	if row.link:
		_label.theme_type_variation = &"EntryLink"
		mouse_default_cursor_shape = CURSOR_POINTING_HAND
	elif row.is_note:
		_label.theme_type_variation = &"MutedLabel"

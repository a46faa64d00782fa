class_name ArticleRow
extends PressableRow
## One row of an [Article]. A link can be clicked or pressed.

signal followed(id: String)

const VALUE_STYLES: Array[StringName] = [&"EntryLoss", &"EntryValue", &"EntryGain"]

## As [member Article.Row.link].
var link: String = ""

@onready var _icon: TextureRect = %Icon
@onready var _label: Label = %Label
@onready var _value: Label = %Value


func show_row(row: Article.Row) -> void:
	link = row.link
	_action = followed.emit.bind(link) if link else Callable()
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

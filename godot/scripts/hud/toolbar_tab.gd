class_name ToolbarTab
extends Button
## A tab of the [Toolbar], which stands for a group of kinds.

var title: Callable
## In the data's order.
var kinds: Array[String] = []

@onready var _mark: Control = %New


func refresh(has_new_kind: bool, is_named: bool) -> void:
	var tip: PackedStringArray = [] if is_named else [title.call()]
	if has_new_kind:
		tip.append(tr("There is a new room here."))
	text = title.call() if is_named else ""
	tooltip_text = "\n".join(tip)
	_mark.visible = has_new_kind


## Its width with its name, whether or not that is shown.
func named_width() -> float:
	var font: Font = get_theme_font("font")
	var font_size: int = get_theme_font_size("font_size")
	var words: Vector2 = font.get_string_size(
		str(title.call()), HORIZONTAL_ALIGNMENT_LEFT, -1, font_size
	)
	var picture: int = get_theme_constant("icon_max_width") + get_theme_constant("h_separation")
	return ceilf(words.x) + picture + get_theme_stylebox("normal").get_minimum_size().x

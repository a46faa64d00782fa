class_name HintLine
extends RichTextLabel
## As many [Hints] as fit on one line.

const GAP: String = "     "

## What the line leaves free of the screen's width.
@export var margins: float = 140.0

var _shown: Array = []


func show_hints(hints: Array[Array]) -> void:
	var room: float = get_viewport_rect().size.x - margins
	if [hints, room] == _shown:
		return
	_shown = [hints, room]
	var font: Font = get_theme_font("normal_font")
	var font_size: int = get_theme_font_size("normal_font_size")
	var line: String = ""
	clear()
	for hint: Array in hints:
		var button: String = (GAP if line else "") + ("%s  " % hint[0] if hint[0] else "")
		line += button + str(hint[1])
		if font.get_string_size(line, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x > room:
			break
		push_color(get_theme_color("button_color"))
		add_text(button)
		pop()
		add_text(str(hint[1]))
	visible = not hints.is_empty()

class_name Wrapping
extends Object
## Breaks long text into lines.

const TOOLTIP_LETTERS: int = 56


## Makes a label as wide as its text, but wraps it at [param width].
static func keep_within(label: Label, width: float) -> void:
	label.autowrap_mode = TextServer.AUTOWRAP_OFF
	label.custom_minimum_size.x = 0.0
	if label.get_minimum_size().x > width:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		# No wider than its longest line, so that what follows it stays beside the words.
		var font: Font = label.get_theme_font("font")
		var margins: float = label.get_theme_stylebox("normal").get_minimum_size().x
		var lines: Vector2 = font.get_multiline_string_size(
			label.text,
			HORIZONTAL_ALIGNMENT_LEFT,
			width - margins,
			label.get_theme_font_size("font_size")
		)
		label.custom_minimum_size.x = minf(ceilf(lines.x) + margins + 1.0, width)


## The engine never wraps a tooltip, and a description on one line is wider than the screen.
static func tooltip(text: String) -> String:
	var lines: PackedStringArray = []
	for line: String in text.split("\n"):
		var rest: String = line
		while rest.length() > TOOLTIP_LETTERS and rest.rfind(" ", TOOLTIP_LETTERS) > 0:
			var cut: int = rest.rfind(" ", TOOLTIP_LETTERS)
			lines.append(rest.left(cut))
			rest = rest.substr(cut + 1)
		lines.append(rest)
	return "\n".join(lines)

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
		label.custom_minimum_size.x = width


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

class_name TooltipText
extends Object
## The engine's tooltip never wraps, and a description in one line is wider than the screen.

const MOST_LETTERS: int = 56


static func wrapped(text: String) -> String:
	var lines: PackedStringArray = []
	for line: String in text.split("\n"):
		var rest: String = line
		while rest.length() > MOST_LETTERS and rest.rfind(" ", MOST_LETTERS) > 0:
			var cut: int = rest.rfind(" ", MOST_LETTERS)
			lines.append(rest.left(cut))
			rest = rest.substr(cut + 1)
		lines.append(rest)
	return "\n".join(lines)

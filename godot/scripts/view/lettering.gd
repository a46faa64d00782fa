@tool
class_name Lettering
extends RefCounted
## Text in the world. It is gathered and drawn last, since each change of texture is a draw call.

const OUTLINE: Color = Color("#0e111c")
# Font.draw_string takes the oversampling last, so these defaults have to be passed before it.
const LEFT: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
const FLAGS: int = TextServer.JUSTIFICATION_NONE
const AUTO: TextServer.Direction = TextServer.DIRECTION_AUTO
const ACROSS: TextServer.Orientation = TextServer.ORIENTATION_HORIZONTAL

var _font: Font = ThemeDB.fallback_font
var _lines: Array[Line] = []


class Line:
	var text: String
	var at: Vector2
	var size: int
	var color: Color
	var is_outlined: bool


func width_of(text: String, size: int) -> float:
	return _font.get_string_size(text, LEFT, -1, size).x


## Breaks [param text] into lines of about equal width, which is about [param most] or less.
func lines_of(text: String, size: int, most: float) -> PackedStringArray:
	var count: int = maxi(ceili(width_of(text, size) / most), 1)
	var width: float = width_of(text, size) / count
	var lines: PackedStringArray = []
	for word: String in text.split(" ", false):
		var end: float = width_of(lines[-1], size) + width_of(word, size) / 2.0 if lines else INF
		# A dash stays with the word before it.
		if lines.is_empty() or (end > width and lines.size() < count and word != "—"):
			lines.append(word)
		else:
			lines[-1] += " " + word
	return lines


## [param at] is the left end of the baseline.
func add(text: String, at: Vector2, size: int, color: Color, is_outlined: bool = false) -> void:
	var line: Line = Line.new()
	line.text = text
	line.at = at
	line.size = size
	line.color = color
	line.is_outlined = is_outlined
	_lines.append(line)


func add_centred(text: String, at: Vector2, size: int, color: Color, is_outlined: bool) -> void:
	add(text, at - Vector2(width_of(text, size) / 2.0, 0.0), size, color, is_outlined)


## Draws what was added, as sharp as the atlas is, and forgets it.
func draw_on(item: CanvasItem) -> void:
	var canvas: RID = item.get_canvas_item()
	var sharpness: float = Atlas.painted_scale
	for line: Line in _lines:
		if line.is_outlined:
			var ink: Color = Color(OUTLINE, line.color.a)
			_font.draw_string_outline(
				canvas,
				line.at,
				line.text,
				LEFT,
				-1,
				line.size,
				4,
				ink,
				FLAGS,
				AUTO,
				ACROSS,
				sharpness
			)
	for line: Line in _lines:
		_font.draw_string(
			canvas,
			line.at,
			line.text,
			LEFT,
			-1,
			line.size,
			line.color,
			FLAGS,
			AUTO,
			ACROSS,
			sharpness
		)
	_lines.clear()

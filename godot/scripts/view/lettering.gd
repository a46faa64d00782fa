class_name Lettering
extends RefCounted
## Text in the world. It is gathered and drawn last, since each change of texture is a draw call.

const OUTLINE: Color = Color("#0e111c")

var _font: Font = ThemeDB.fallback_font
var _lines: Array[Line] = []


class Line:
	var text: String
	var at: Vector2
	var size: int
	var color: Color
	var is_outlined: bool


func width_of(text: String, size: int) -> float:
	return _font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, size).x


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
	var shaped: Array[TextLine] = []
	for line: Line in _lines:
		var text: TextLine = TextLine.new()
		text.add_string(line.text, _font, line.size)
		line.at.y -= text.get_line_ascent()
		shaped.append(text)
		if line.is_outlined:
			text.draw_outline(canvas, line.at, 4, Color(OUTLINE, line.color.a), Atlas.painted_scale)
	for index: int in shaped.size():
		shaped[index].draw(canvas, _lines[index].at, _lines[index].color, Atlas.painted_scale)
	_lines.clear()

class_name CartridgeLog
extends RichTextLabel
## The last lines of a cartridge's log. They are added as text, so no markup in them counts.

const MOST_LINES: int = 200
## The least seconds between redraws. A cartridge may log in every frame, and text layout is slow.
const PERIOD: float = 0.2
const COLORS: Dictionary[String, Color] = {
	LogKindCode.MESSAGE: Color("#dbe7f0"),
	LogKindCode.PAIR: Color("#8fd6ff"),
	LogKindCode.HINT: Color("#ffb86b"),
	LogKindCode.ERROR: Color("#ff8a7a")
}

var _lines: Array[LogLineReport] = []
## The last pair of each key. They are shown under the lines, where they stay in view.
var _pairs: Dictionary[String, LogLineReport] = {}
var _is_stale: bool = true
var _since_writing: float = PERIOD


func _process(delta: float) -> void:
	_since_writing += delta
	if _is_stale and _since_writing >= PERIOD and is_visible_in_tree():
		_write()


func add(line: LogLineReport) -> void:
	if line.kind != LogKindCode.PAIR:
		_lines.append(line)
		if _lines.size() > MOST_LINES:
			_lines.pop_front()
	else:
		_pairs[line.text.get_slice(" = ", 0)] = line
		if _pairs.size() > MOST_LINES:
			_pairs.erase(_pairs.keys()[0])
	_is_stale = true


func erase() -> void:
	_lines.clear()
	_pairs.clear()
	_write()


func _write() -> void:
	_is_stale = false
	_since_writing = 0.0
	clear()
	var shown: Array[LogLineReport] = _lines.duplicate()
	shown.append_array(_pairs.values())
	if shown.is_empty():
		push_color(get_theme_color("font_color", "MutedLabel"))
		add_text(tr("The cartridge's messages and errors appear here."))
	for index: int in shown.size():
		push_color(COLORS[shown[index].kind])
		add_text(("\n" if index > 0 else "") + shown[index].text)
		pop()

class_name CartridgeLog
extends RichTextLabel
## The last lines of a cartridge's log. They are added as text, so no markup in them counts.

const MOST_LINES: int = 200
## The least seconds between redraws. A cartridge may log in every frame, and text layout is slow.
const PERIOD: float = 0.2
const COLORS: Dictionary[String, Color] = {
	LogKindCode.MESSAGE: Color("#dbe7f0"),
	LogKindCode.HINT: Color("#ffb86b"),
	LogKindCode.ERROR: Color("#ff8a7a")
}
const PAIRS_COLOR: Color = Color("#8fd6ff")

## The values that the cartridge watches. They are shown under the lines, where they stay in view.
var pairs: String = "":
	set(value):
		_is_stale = _is_stale or value != pairs
		pairs = value

var _lines: Array[LogLineReport] = []
var _is_stale: bool = true
var _since_writing: float = PERIOD


func _process(delta: float) -> void:
	_since_writing += delta
	if _is_stale and _since_writing >= PERIOD and is_visible_in_tree():
		_write()


func add(line: LogLineReport) -> void:
	_lines.append(line)
	if _lines.size() > MOST_LINES:
		_lines.pop_front()
	_is_stale = true


func erase() -> void:
	_lines.clear()
	pairs = ""
	_write()


func _write() -> void:
	_is_stale = false
	_since_writing = 0.0
	clear()
	if _lines.is_empty() and not pairs:
		push_color(get_theme_color("font_color", "MutedLabel"))
		add_text(tr("The cartridge's messages and errors appear here."))
	for index: int in _lines.size():
		push_color(COLORS[_lines[index].kind])
		add_text(("\n" if index > 0 else "") + _lines[index].text)
		pop()
	if pairs:
		push_color(PAIRS_COLOR)
		add_text(("\n" if _lines else "") + pairs)

@tool
extends Control
## Plots one quantity over time for two runs. The heading shows their values under the pointer.

## The minute under the pointer, or [constant NO_MARK] when the pointer leaves.
signal pointed(minute: float)

const DockText := preload("dock_text.gd")

const NO_MARK: float = -1.0
const FAINT: float = 0.45

var title: String = ""
## A transparent one stands for the theme's text colour.
var color: Color
## In each point, x is the minute and y is the value.
var latest: PackedVector2Array = []
var previous: PackedVector2Array = []

var _mark: float = NO_MARK
## The minute and the value at the ends of the axes, and where those are drawn.
var _extent: Vector2 = Vector2.ONE
var _area: Rect2


func _init() -> void:
	size_flags_horizontal = SIZE_EXPAND_FILL
	size_flags_vertical = SIZE_EXPAND_FILL
	clip_contents = true
	mouse_exited.connect(pointed.emit.bind(NO_MARK))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		var motion: InputEventMouseMotion = event
		var along: float = (motion.position.x - _area.position.x) / _area.size.x
		pointed.emit(clampf(along, 0.0, 1.0) * _extent.x)


func _draw() -> void:
	_extent = Vector2.ONE
	for point: Vector2 in latest + previous:
		_extent = _extent.max(point)
	_extent.y = 2.0 * round_up(_extent.y / 2.0)
	var line: float = _font().get_height(_font_size())
	_area = Rect2(Vector2.ZERO, size).grow_individual(-2.0 * line, -1.4 * line, -0.4 * line, -line)
	if not _area.has_area():
		return
	_draw_axes(line)
	_draw_run(previous, _ink(FAINT), 0.6)
	_draw_run(latest, _tint(), 1.0)
	_draw_heading(line)


func mark(minute: float) -> void:
	_mark = minute
	queue_redraw()


## The values at the mark, or at each run's end: this run's, and in brackets the previous one's.
func reading() -> String:
	var text: String = _value_at_mark(latest)
	return "%s (%s)" % [text, _value_at_mark(previous)] if previous else text


## The least round whole number that is at least `value`.
static func round_up(value: float) -> float:
	var power: float = pow(10.0, floorf(log(maxf(value, 1.0)) / log(10.0)))
	for factor: float in [1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0]:
		if factor * power >= value:
			return ceilf(factor * power)
	return 10.0 * power


func _draw_axes(line: float) -> void:
	draw_rect(_area, _ink(0.04))
	for share: float in [0.0, 0.5, 1.0]:
		var y: float = _area.end.y - share * _area.size.y
		draw_line(Vector2(_area.position.x, y), Vector2(_area.end.x, y), _ink(0.12))
		var value: float = share * _extent.y
		var label: String = "%d" % value if value < 10000.0 else "%dk" % (value / 1000.0)
		_write(label, Vector2(_area.position.x - 0.2 * line, y + 0.25 * line), 1.0, _ink(0.65))
	if _mark == NO_MARK:
		_draw_minute(0.0, line, _ink(0.12), _ink(0.65))
		_draw_minute(_extent.x / 2.0, line, _ink(0.12), _ink(0.65))
		_draw_minute(_extent.x, line, _ink(0.12), _ink(0.65))
	else:
		_draw_minute(_mark, line, _ink(0.65), _ink(1.0))


func _draw_minute(minute: float, line: float, rule: Color, ink: Color) -> void:
	var foot: Vector2 = _to_pixels(Vector2(minute, 0.0))
	draw_line(Vector2(foot.x, _area.position.y), foot, rule)
	var text: String = String.num(minute, 1).trim_suffix(".0")
	if minute == _mark or minute == _extent.x:
		text = DockText.translate("%s min") % text
	_write(text, foot + Vector2(0.0, 0.8 * line), minute / _extent.x, ink)


func _draw_run(run: PackedVector2Array, ink: Color, width: float) -> void:
	var points: PackedVector2Array = []
	for point: Vector2 in run:
		points.append(_to_pixels(point))
	if points.size() > 1:
		draw_polyline(points, ink, width * get_theme_default_base_scale(), true)
	if _index_at_mark(run) >= 0 and _mark != NO_MARK:
		draw_circle(
			points[_index_at_mark(run)], 3.0 * get_theme_default_base_scale(), ink, true, -1.0, true
		)


func _draw_heading(line: float) -> void:
	_write(title, Vector2(_area.position.x, line), 0.0, _tint())
	_write(reading(), Vector2(_area.end.x, line), 1.0, _ink(1.0))


## The nearest sample, or -1 if the run had ended by then.
func _index_at_mark(run: PackedVector2Array) -> int:
	if _mark == NO_MARK or run.size() < 2:
		return run.size() - 1
	var index: int = roundi(_mark / run[-1].x * (run.size() - 1))
	return index if index < run.size() else -1


func _value_at_mark(run: PackedVector2Array) -> String:
	var index: int = _index_at_mark(run)
	return "–" if index < 0 else str(roundi(run[index].y))


func _to_pixels(point: Vector2) -> Vector2:
	return _area.position + _area.size * Vector2(point.x / _extent.x, 1.0 - point.y / _extent.y)


## `anchor` is the share of the text that lies left of `at`.
func _write(text: String, at: Vector2, anchor: float, ink: Color) -> void:
	var width: float = _font().get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size()).x
	var start: Vector2 = (at - Vector2(anchor * width, 0.0)).round()
	draw_string(_font(), start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size(), ink)


## The resources' colours are made for a dark background.
func _tint() -> Color:
	if color.a == 0.0:
		return _ink(1.0)
	return color if _ink(1.0).get_luminance() > 0.5 else color.darkened(0.4)


func _ink(strength: float) -> Color:
	return Color(get_theme_color("font_color", "Label"), strength)


func _font() -> Font:
	return get_theme_font("font", "Label")


func _font_size() -> int:
	return roundi(0.9 * get_theme_font_size("font_size", "Label"))

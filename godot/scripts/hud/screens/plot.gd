class_name Plot
extends Control
## One series over game time. Its tooltip gives the value under the cursor, or at the mark that
## left and right move.

## The room for the title above the line, and for the days below it.
const MARGINS: Vector2 = Vector2(26.0, 20.0)
## How many presses take the mark from end to end, at most.
const MARK_STEPS: int = 30

var icon: Texture2D

var _mark: int = 0
var _title: String = ""
var _color: Color
var _samples: Array = []
## Game hours since the first midnight, at the last sample; and between two samples.
var _last_hour: int = 0
var _step: int = 1


func _draw() -> void:
	if _samples.is_empty():
		return
	var font: Font = get_theme_font("font", "Label")
	var muted: Color = get_theme_color("font_color", "SmallLabel")
	var text_size: int = get_theme_font_size("font_size", "SmallLabel")
	var area: Rect2 = _area()
	var top: float = maxf(1.0, str(_samples.max()).to_float())
	draw_style_box(get_theme_stylebox("panel", "Well"), area)
	draw_texture_rect(icon, Rect2(0.0, 1.0, 22.0, 22.0), false)
	draw_string(font, Vector2(27.0, 18.0), _title, HORIZONTAL_ALIGNMENT_LEFT, -1, 16, _color)
	draw_string(
		font,
		Vector2(0.0, 18.0),
		tr("peak %d") % _samples.max(),
		HORIZONTAL_ALIGNMENT_RIGHT,
		size.x,
		text_size,
		muted
	)
	for index: int in [0, _samples.size() - 1]:
		var side: HorizontalAlignment = (
			HORIZONTAL_ALIGNMENT_RIGHT if index else HORIZONTAL_ALIGNMENT_LEFT
		)
		draw_string(
			font, Vector2(0.0, size.y - 4.0), _moment(index), side, size.x, text_size, muted
		)

	var line: PackedVector2Array = []
	for index: int in maxi(_samples.size(), 2):
		var value: float = _samples[mini(index, _samples.size() - 1)]
		var along: float = index / maxf(_samples.size() - 1.0, 1.0)
		line.append(area.position + area.size * Vector2(along, 0.98 - 0.92 * value / top))
	draw_colored_polygon(
		line + PackedVector2Array([area.end, Vector2(0.0, area.end.y)]), Color(_color, 0.14)
	)
	draw_polyline(line, _color, 2.0, true)
	if has_focus(true):
		draw_style_box(get_theme_stylebox("focus", "Button"), area)
		draw_line(
			Vector2(line[_mark].x, area.position.y), Vector2(line[_mark].x, area.end.y), muted
		)
		draw_circle(line[_mark], 4.0, _color, true, -1.0, true)


func _gui_input(event: InputEvent) -> void:
	var way: int = DeviceService.step_of(event).x
	if way != 0 and _samples:
		var stride: int = ceili(_samples.size() / float(MARK_STEPS))
		_mark = clampi(_mark + way * stride, 0, _samples.size() - 1)
		accept_event()
		queue_redraw()


func _get_tooltip(at: Vector2) -> String:
	if _samples.is_empty():
		return ""
	var index: int = roundi(clampf(at.x / size.x, 0.0, 1.0) * (_samples.size() - 1))
	return "%s\n%s: %d" % [_moment(index), _title, _samples[index]]


## The mark, for [FocusTip].
func tip_area() -> Rect2:
	return Rect2(size.x * _mark / maxf(_samples.size() - 1.0, 1.0) - 0.5, 0.0, 1.0, size.y)


func show_series(title: String, color: Color, samples: Array, last_hour: int, step: int) -> void:
	_title = title
	accessibility_name = title
	_color = color
	_samples = samples
	_last_hour = last_hour
	_step = step
	_mark = maxi(samples.size() - 1, 0)
	queue_redraw()


func _area() -> Rect2:
	return Rect2(0.0, MARGINS.x, size.x, size.y - MARGINS.x - MARGINS.y)


func _moment(index: int) -> String:
	var hour: int = maxi(0, _last_hour - (_samples.size() - 1 - index) * _step)
	return Phrases.day_and_time(floori(hour / 24.0) + 1, hour % 24, 0)

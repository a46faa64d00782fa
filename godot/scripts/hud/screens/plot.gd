class_name Plot
extends Control
## One series over game time, with a scale of values and one of days. It tells the value at a mark,
## which follows the pointer, and which left and right move.

## How many presses take the mark from end to end, at most.
const MARK_STEPS: int = 30

## The room for the title, the values and the days, around the line.
@export var title_height: float = 32.0
@export var values_width: float = 38.0
@export var days_height: float = 20.0
## The least distances between the scales' lines: those of days, and those of values.
@export var grid_spacing: Vector2 = Vector2(60.0, 24.0)
## Samples that lie closer than this are drawn as one point, with a band for their range.
@export var point_spacing: float = 8.0

var icon: Texture2D
## The scale of values reaches at least this.
var least_top: int = 1

var _mark: int = 0
var _is_hovered: bool = false
var _title: String = ""
var _color: Color
var _samples: Array = []
## Game hours since the first midnight, at the first sample; and between two samples.
var _first_hour: int = 0
var _step: int = 1


func _notification(what: int) -> void:
	if what in [NOTIFICATION_MOUSE_ENTER, NOTIFICATION_MOUSE_EXIT]:
		_is_hovered = what == NOTIFICATION_MOUSE_ENTER
		queue_redraw()


func _draw() -> void:
	var area: Rect2 = _area()
	if _samples.is_empty() or not area.has_area():
		return
	var peak: int = _samples.max()
	var highest: float = maxi(least_top, peak)
	var unit: int = _round_step(highest / maxf(floorf(area.size.y / grid_spacing.y), 1.0))
	var top: int = ceili(highest / unit) * unit
	draw_style_box(get_theme_stylebox("panel", "Well"), area.grow(2.0))
	_draw_title()
	_draw_values(top, unit)
	_draw_days()
	_draw_series(top)
	if has_focus(true):
		draw_style_box(get_theme_stylebox("focus", "Button"), area.grow(2.0))
	if has_focus(true) or _is_hovered:
		_draw_mark(top)


func _gui_input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion and _samples:
		_mark = _index_at(motion.position.x)
		queue_redraw()
	var way: int = DeviceService.step_of(event).x
	if way != 0 and _samples:
		var stride: int = ceili(_samples.size() / float(MARK_STEPS))
		_mark = clampi(_mark + way * stride, 0, _samples.size() - 1)
		accept_event()
		queue_redraw()


# A mouse gets the words beside the mark. The engine's tooltip would lag, and take the next Esc.
func _get_tooltip(at: Vector2) -> String:
	return "" if _is_read_by_mouse() else _reading_at(at.x)


## The mark, for [FocusTip].
func tip_area() -> Rect2:
	return Rect2(_x_of(_mark) - 0.5, 0.0, 1.0, size.y)


func show_series(title: String, color: Color, samples: Array, last_hour: int, step: int) -> void:
	_title = title
	accessibility_name = title
	_color = color
	_samples = samples
	_first_hour = last_hour - (samples.size() - 1) * step
	_step = step
	_mark = maxi(samples.size() - 1, 0)
	queue_redraw()


func _draw_title() -> void:
	var font: Font = get_theme_font("font", "Label")
	draw_texture_rect(icon, Rect2(values_width - 28.0, 1.0, 22.0, 22.0), false)
	draw_string(
		font, Vector2(values_width, 18.0), _title, HORIZONTAL_ALIGNMENT_LEFT, -1, 16, _color
	)
	_write(tr("peak %d") % _samples.max(), Vector2(_area().end.x, 18.0), 1.0)


func _draw_values(top: int, unit: int) -> void:
	var area: Rect2 = _area()
	for value: int in range(0, top + 1, unit):
		var y: float = _y_of(float(value) / top)
		var figure: String = str(value) if top < 10000 else tr("%sk") % Phrases.number(value / 1e3)
		_rule(Vector2(area.position.x, y), Vector2(area.end.x, y))
		_write(figure if value else "0", Vector2(area.position.x - 6.0, y + 4.0), 1.0)


## A line stands at the midnight with which its day begins.
func _draw_days() -> void:
	var area: Rect2 = _area()
	var unit: int = _round_step(_hours() / 24.0 * grid_spacing.x / area.size.x)
	for day: int in range(
		ceili(_first_hour / 24.0) + 1, floori((_first_hour + _hours()) / 24.0) + 2
	):
		if day % unit == 0:
			var x: float = _x_of(float((day - 1) * 24 - _first_hour) / _step)
			_rule(Vector2(x, area.position.y), Vector2(x, area.end.y + 4.0))
			_write(tr("Day %d") % day, Vector2(x, size.y - 2.0), 0.5)


func _draw_series(top: int) -> void:
	var group: int = ceili(point_spacing / (_x_of(1) - _x_of(0)))
	var line: PackedVector2Array = []
	var highs: PackedVector2Array = []
	var lows: PackedVector2Array = []
	var last: int = _samples.size() - 1
	var points: int = ceili(float(last) / group)
	var reach: int = floori(group / 2.0)
	for point: int in points + 1:
		var middle: int = roundi(float(point * last) / maxi(points, 1))
		var near: Array = _samples.slice(maxi(middle - reach, 0), middle + reach + 1)
		var total: float = 0.0
		for value: float in near:
			total += value
		var most: float = near.max()
		var least: float = near.min()
		var x: float = _x_of(middle)
		var shown: float = _samples[middle] if middle in [0, last] else total / near.size()
		line.append(Vector2(x, _y_of(shown / top)))
		# The engine can't fill a shape whose sides touch.
		highs.append(Vector2(x, _y_of(most / top) - 0.5))
		lows.append(Vector2(x, _y_of(least / top) + 0.5))
	if points > 0:
		var bottom: float = _area().end.y + 1.0
		var feet: PackedVector2Array = [Vector2(line[-1].x, bottom), Vector2(line[0].x, bottom)]
		lows.reverse()
		draw_colored_polygon(line + feet, Color(_color, 0.08))
		draw_colored_polygon(highs + lows, Color(_color, 0.22))
	# A polyline thins to a sliver at a sharp turn.
	var ends: PackedVector2Array = []
	for point: int in points:
		ends.append_array(line.slice(point, point + 2))
	if ends:
		Strokes.segments(self, ends, _color, 1.5)
	Strokes.disc(self, line[-1], 2.5, _color)


func _draw_mark(top: int) -> void:
	var area: Rect2 = _area()
	var value: float = _samples[_mark]
	var point: Vector2 = Vector2(_x_of(_mark), _y_of(value / top))
	var muted: Color = get_theme_color("font_color", "SmallLabel")
	draw_line(Vector2(point.x, area.position.y), Vector2(point.x, area.end.y), muted, 1.0)
	Strokes.disc(self, point, 4.0, _color)
	if _is_read_by_mouse():
		_draw_reading(point)


## It lies in the half of the plot that [param point] is not in.
func _draw_reading(point: Vector2) -> void:
	var area: Rect2 = _area()
	var words: TextParagraph = TextParagraph.new()
	var text_size: int = get_theme_font_size("font_size", "TooltipLabel")
	words.add_string(_reading_at(point.x), get_theme_font("font", "Label"), text_size)
	var panel: StyleBox = get_theme_stylebox("panel", "TooltipPanel")
	var box: Vector2 = words.get_size() + panel.get_minimum_size()
	var y: float = area.position.y if point.y > area.get_center().y else area.end.y - box.y
	var corner: Vector2 = Vector2(clampf(point.x - box.x / 2.0, 0.0, size.x - box.x), y).round()
	draw_style_box(panel, Rect2(corner, box))
	var color: Color = get_theme_color("font_color", "TooltipLabel")
	words.draw(get_canvas_item(), corner + panel.get_offset(), color)


## The moment and the value at that distance from the left edge.
func _reading_at(x: float) -> String:
	if _samples.is_empty():
		return ""
	var index: int = _index_at(x)
	var hour: int = maxi(0, _first_hour + index * _step)
	var moment: String = Phrases.day_and_time(floori(hour / 24.0) + 1, hour % 24, 0)
	return "%s\n%s: %d" % [moment, _title, _samples[index]]


func _is_read_by_mouse() -> bool:
	return _is_hovered and Devices.last == DeviceService.Device.MOUSE


func _rule(from: Vector2, to: Vector2) -> void:
	draw_line(from, to, Color(get_theme_color("font_color", "SmallLabel"), 0.16), 1.0)


## [param share] of the text lies to the left of [param at], if that keeps it inside the plot.
func _write(text: String, at: Vector2, share: float) -> void:
	var font: Font = get_theme_font("font", "Label")
	var text_size: int = get_theme_font_size("font_size", "SmallLabel")
	var width: float = font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, text_size).x
	var start: Vector2 = Vector2(minf(at.x - width * share, size.x - width), at.y)
	var muted: Color = get_theme_color("font_color", "SmallLabel")
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, text_size, muted)


## The first of 1, 2, 5, 10, 20 and so on that is at least [param least].
func _round_step(least: float) -> int:
	for factor: int in [1, 2, 5]:
		if factor >= least:
			return factor
	return 10 * _round_step(least / 10.0)


func _area() -> Rect2:
	return Rect2(Vector2.ZERO, size).grow_individual(
		-values_width, -title_height, -4.0, -days_height
	)


## The time across the plot. It is at least a day, so that the scale has a midnight to show.
func _hours() -> int:
	return maxi((_samples.size() - 1) * _step, 24)


func _index_at(x: float) -> int:
	return clampi(roundi(inverse_lerp(_x_of(0), _x_of(1), x)), 0, _samples.size() - 1)


func _x_of(index: float) -> float:
	return values_width + _area().size.x * index * _step / _hours()


func _y_of(share: float) -> float:
	return lerpf(size.y - days_height, title_height, share)

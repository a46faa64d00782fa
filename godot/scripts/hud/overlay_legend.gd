class_name OverlayLegend
extends Control
## The strip of an overlay's colours, with what its ends mean and the values along it.

const STRIP_HEIGHT: float = 15.0
const FONT_SIZE: int = 12

var _scale: OverlayScale
var _strip: GradientTexture1D = GradientTexture1D.new()


func _draw() -> void:
	if not _scale:
		return
	draw_texture_rect(_strip, Rect2(0.0, 0.0, size.x, STRIP_HEIGHT), false)
	var font: Font = get_theme_default_font()
	var ink: Color = get_theme_color("font_color", "Label")
	_write_end(_scale.low_name, _scale.colors[0], 0.0)
	_write_end(_scale.high_name, _scale.colors[-1], 1.0)
	for index: int in _scale.stops.size():
		var text: String = _scale.text_of(_scale.stops[index])
		var at: Vector2 = Vector2(_left_of(text, _offset_of(index)), size.y - 2.0)
		draw_string(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, ink)


func show_scale(its_scale: OverlayScale) -> void:
	_scale = its_scale
	tooltip_text = Wrapping.tooltip(its_scale.about)
	var gradient: Gradient = Gradient.new()
	gradient.offsets = range(its_scale.stops.size()).map(_offset_of)
	gradient.colors = its_scale.colors
	_strip.gradient = gradient
	queue_redraw()


func _offset_of(stop: int) -> float:
	return stop / maxf(_scale.stops.size() - 1.0, 1.0)


func _write_end(text: String, under: Color, offset: float) -> void:
	var ink: Color = Color.WHITE if under.get_luminance() < 0.4 else OverlayScale.ORDINARY
	var at: Vector2 = Vector2(_left_of(text, offset), STRIP_HEIGHT - 3.0)
	draw_string(get_theme_default_font(), at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, ink)


## Where a text starts, to be centred at [param offset] of the strip as far as it fits.
func _left_of(text: String, offset: float) -> float:
	var font: Font = get_theme_default_font()
	var width: float = font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE).x
	return roundf(clampf(offset * size.x - width / 2.0, 3.0, size.x - width - 3.0))

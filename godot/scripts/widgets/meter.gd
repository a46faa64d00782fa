class_name Meter
extends Control
## A bar that is filled to a share from 0 to 1.

## A plain bar takes one draw call, which matters in the HUD. A [ProgressBar] would take two.
@export var is_rounded: bool = false
## The space between two segments.
@export var gap: float = 3.0
@export var mark_color: Color = Color("dbe7f0")
## How opaque the [member pending] part is.
@export_range(0.0, 1.0) var pending_alpha: float = 0.35

var share: float = 0.0:
	set(value):
		if value != share:
			share = value
			queue_redraw()
## Transparent stands for the theme's colour.
var color: Color = Color.TRANSPARENT
## The share at which the fill starts. This and the rest are drawn only on a rounded bar.
var origin: float = 0.0
## A fainter part beyond [member share], for what is on its way.
var pending: float = 0.0
var segments: int = 1
## The shares at which a line crosses the bar.
var marks: PackedFloat32Array = []


func _draw() -> void:
	var track: Color = get_theme_color("track", "Meter")
	var fill: Color = color if color.a else get_theme_color("fill", "Meter")
	if not is_rounded:
		draw_rect(Rect2(Vector2.ZERO, size), track)
		draw_rect(Rect2(0.0, 0.0, size.x * clampf(share, 0.0, 1.0), size.y), fill)
		return
	_draw_span(0.0, 1.0, track)
	_draw_span(share, share + pending, Color(fill, pending_alpha))
	_draw_span(minf(origin, share), maxf(origin, share), fill)
	for mark: float in marks:
		draw_rect(Rect2(roundf(mark * size.x) - 1.0, -2.0, 2.0, size.y + 4.0), mark_color)


## Shows [param value] with no origin, pending part, segments or marks. Set those afterwards.
func reset(value: float, fill: Color) -> void:
	if is_rounded or fill != color:
		queue_redraw()
	share = value
	color = fill
	origin = 0.0
	pending = 0.0
	segments = 1
	marks = []


func _draw_span(from: float, to: float, fill: Color) -> void:
	var box: StyleBoxFlat = StyleBoxFlat.new()
	box.bg_color = fill
	box.set_corner_radius_all(int(size.y / 2.0))
	# Segments that would be too small to tell apart are drawn as one.
	var count: int = segments if segments * gap * 3.0 < size.x else 1
	var pitch: float = (size.x + gap) / count
	for at: int in count:
		var left: float = clampf(from * count - at, 0.0, 1.0) * (pitch - gap)
		var right: float = clampf(to * count - at, 0.0, 1.0) * (pitch - gap)
		if right - left >= 1.0:
			draw_style_box(box, Rect2(at * pitch + left, 0.0, right - left, size.y))

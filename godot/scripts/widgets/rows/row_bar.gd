class_name RowBar
extends Control
## A rounded bar. Its shares run from 0 to 1.

@export var gap: float = 3.0
@export var mark_color: Color = Color("dbe7f0")
## How opaque the part is that is still on its way.
@export_range(0.0, 1.0) var coming_alpha: float = 0.35

var share: float = 0.0
## Transparent stands for the theme's.
var color: Color = Color.TRANSPARENT
## Where the fill starts.
var origin: float = 0.0
## What is on its way, beyond [member share].
var coming: float = 0.0
var segments: int = 1
var marks: PackedFloat32Array = []


func _draw() -> void:
	var fill: Color = color if color.a else get_theme_color("fill", "Meter")
	_draw_span(0.0, 1.0, get_theme_color("track", "Meter"))
	_draw_span(share, share + coming, Color(fill, coming_alpha))
	_draw_span(minf(origin, share), maxf(origin, share), fill)
	for mark: float in marks:
		draw_rect(Rect2(roundf(mark * size.x) - 1.0, -2.0, 2.0, size.y + 4.0), mark_color)


func show_share(value: float, fill: Color) -> void:
	share = value
	color = fill
	origin = 0.0
	coming = 0.0
	segments = 1
	marks = []
	queue_redraw()


func _draw_span(from: float, to: float, fill: Color) -> void:
	var box: StyleBoxFlat = StyleBoxFlat.new()
	box.bg_color = fill
	box.set_corner_radius_all(int(size.y / 2.0))
	# Too many to tell apart make one bar.
	var count: int = segments if segments * gap * 3.0 < size.x else 1
	var pitch: float = (size.x + gap) / count
	for at: int in count:
		var left: float = clampf(from * count - at, 0.0, 1.0) * (pitch - gap)
		var right: float = clampf(to * count - at, 0.0, 1.0) * (pitch - gap)
		if right - left >= 1.0:
			draw_style_box(box, Rect2(at * pitch + left, 0.0, right - left, size.y))

class_name Meter
extends Control
## A thin bar. Its plain rectangles make one draw call, where a [ProgressBar] takes two.

## From 0 to 1.
var share: float = 0.0:
	set(value):
		if value != share:
			share = value
			queue_redraw()
## Transparent stands for the theme's.
var color: Color = Color.TRANSPARENT


func _draw() -> void:
	var filled: Vector2 = Vector2(size.x * clampf(share, 0.0, 1.0), size.y)
	draw_rect(Rect2(Vector2.ZERO, size), get_theme_color("track", "Meter"))
	draw_rect(Rect2(Vector2.ZERO, filled), color if color.a else get_theme_color("fill", "Meter"))

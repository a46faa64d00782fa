@tool
class_name Wash
extends IncidentLayer
## Fills a room with a colour, or with water up to a level. Its children ride on that level.

## Stretched over what is filled. With none, the fill is flat.
@export var fill: Texture2D
## A tile that drifts along the top of the fill, such as waves.
@export var crest: Texture2D
@export_range(-100.0, 100.0, 0.1, "suffix:units/s") var drift: float = 0.0
## The colour goes from this at the least strength to [member color] at full strength.
@export var weak_color: Color = Color.TRANSPARENT
@export var color: Color = Color.WHITE
## The fill's height at no strength (x) and at full strength (y). It stops at the ceiling.
@export var heights: Vector2 = Vector2(92.0, 92.0)
## How much it pales, once in a period.
@export_range(0.0, 1.0) var throb: float = 0.0
@export_range(0.05, 10.0, 0.01, "suffix:s") var period: float = 1.0


func _draw() -> void:
	var inside: Rect2 = Rect2(0.0, 0.0, span, WorldFrame.CELL.y).grow(-Shell.FRAME)
	var height: float = minf(lerpf(heights.x, heights.y, strength), inside.size.y)
	var tint: Color = weak_color.lerp(color, minf(strength, 1.0))
	tint.a *= (
		minf(strength / Swarm.FAINT, 1.0) * (1.0 - throb * (0.5 + sin(time / period * TAU) / 2))
	)
	inside = inside.grow_side(SIDE_TOP, height - inside.size.y)
	draw_texture_rect(fill if fill else Atlas.solid(), inside, false, tint)
	if crest:
		_draw_crest(inside, tint)
	if not Engine.is_editor_hint():
		for child: Node2D in get_children():
			child.position.y = inside.position.y


func _draw_crest(water: Rect2, tint: Color) -> void:
	var tile: Vector2 = crest.get_size()
	var left: float = water.position.x
	var skipped: float = fposmod(-time * drift, tile.x)
	while left < water.end.x - 0.01:
		var size: Vector2 = Vector2(minf(tile.x - skipped, water.end.x - left), tile.y)
		var target: Rect2 = Rect2(Vector2(left, water.position.y - tile.y), size)
		draw_texture_rect_region(crest, target, Rect2(Vector2(skipped, 0.0), size), tint)
		left += size.x
		skipped = 0.0

@tool
class_name Strata
extends Node
## Paints the rock as wavy beds, each of which laps over the one above it.

## The usual height of a bed, and how far its top may stray from that.
const THICKNESS: float = 84.0
const STRAY: float = 14.0
## The share of a picture's height that its wavy top takes. The rest is opaque.
const WAVE: float = 0.24

## Grey tiles, from the top down.
@export var pictures: Array[Texture2D]
## The floor at which each picture but the last gives way to the next.
@export var ends: PackedFloat32Array
## The tint from the surface down to [member deepest].
@export var colors: Gradient
## Below this floor, the lower two thirds of the strata repeat, mirrored.
@export var deepest: float = 30.0
## How much one bed is lighter or darker than the next.
@export_range(0.0, 0.5) var contrast: float = 0.13


## The parts of [param cells] where rock shows, in as few rectangles as is easy.
static func bare_areas(plan: LandPlan, cells: Rect2i) -> Array[Rect2]:
	var areas: Array[Rect2] = []
	for y: int in range(maxi(cells.position.y, -1), cells.end.y):
		var start: int = cells.position.x
		for x: int in range(start, cells.end.x + 1):
			if x < cells.end.x and plan.is_rock(Vector2i(x, y)):
				continue
			if x > start:
				var run: Rect2 = LandPlan.rect_of(Vector2i(start, y))
				run.size.x *= x - start
				_join(areas, run.grow_side(SIDE_TOP, minf(run.position.y - LandPlan.GROUND, 0.0)))
			start = x + 1
	return areas


func paint(canvas: CanvasItem, area: Rect2) -> void:
	var bed: int = floori((area.position.y - LandPlan.GROUND) / THICKNESS) - 1
	while _top_of(bed) < area.end.y:
		_paint_bed(canvas, area, bed)
		bed += 1


func color_at(y: float) -> Color:
	return colors.sample(_floor_at(y) / deepest)


static func _join(areas: Array[Rect2], run: Rect2) -> void:
	for index: int in areas.size():
		var above: Rect2 = areas[index]
		if above.end == Vector2(run.end.x, run.position.y) and above.size.x == run.size.x:
			areas[index] = above.merge(run)
			return
	areas.append(run)


func _paint_bed(canvas: CanvasItem, area: Rect2, bed: int) -> void:
	var top: float = _top_of(bed)
	var picture: Texture2D = pictures[mini(ends.bsearch(_floor_at(top)), pictures.size() - 1)]
	var width: float = roundf(picture.get_width() * (1.4 + 0.6 * _chance(bed, 1)))
	var tile: Rect2 = Rect2(0.0, top, width, _height_of(bed))
	var to_picture: Vector2 = picture.get_size() / tile.size
	var shade: float = 1.0 + contrast * (bed % 2 - _chance(bed, 2))
	var color: Color = color_at(top) * Color(shade, shade, shade)
	var shift: float = roundf(width * _chance(bed, 3))
	tile.position.x = area.position.x - fposmod(area.position.x + shift, width)
	var hidden_from: float = _top_of(bed + 1) + WAVE * _height_of(bed + 1)
	var shown: Rect2 = area.intersection(
		Rect2(area.position.x, top, area.size.x, hidden_from - top)
	)
	while tile.position.x < area.end.x:
		var part: Rect2 = tile.intersection(shown)
		if part.has_area():
			var corner: Vector2 = (part.position - tile.position) * to_picture
			var source: Rect2 = Rect2(corner, part.size * to_picture)
			canvas.draw_texture_rect_region(picture, part, source, color)
		tile.position.x += width


func _top_of(bed: int) -> float:
	return LandPlan.GROUND + bed * THICKNESS + roundf(STRAY * (2.0 * _chance(bed, 0) - 1.0))


## A bed's picture reaches under the wavy top of the next one, however thick that is.
func _height_of(bed: int) -> float:
	return _top_of(bed + 1) - _top_of(bed) + WAVE * (THICKNESS + 2.0 * STRAY) / (1.0 - WAVE)


func _floor_at(y: float) -> float:
	var floors: float = maxf(y / LandPlan.CELL.y, 0.0)
	if floors <= deepest:
		return floors
	return deepest - pingpong(floors - deepest, deepest * 2.0 / 3.0)


func _chance(bed: int, purpose: int) -> float:
	return LandPlan.chance(Vector2i(0, bed), purpose)

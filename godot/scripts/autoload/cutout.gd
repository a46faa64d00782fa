@tool
class_name Cutout
extends Texture2D
## A picture of the atlas that is drawn as a few rectangles, which leave out its empty parts.
##
## Where there is no graphics card, a clear pixel costs as much as any other.

## The picture is examined in strips of this thickness.
const STRIP: int = 8
## Drawing one more rectangle costs about as much as this area does.
const PIECE_COST: int = 350
## A smaller picture has too little to gain.
const LEAST_AREA: int = 2400

var whole: AtlasTexture
var pieces: Array[Rect2i]


## The rectangles that cover what [param image] shows. There are none if it is best drawn whole.
static func pieces_of(image: Image) -> Array[Rect2i]:
	var area: int = image.get_width() * image.get_height()
	if area < LEAST_AREA:
		return []
	var rows: Array[Rect2i] = _strips(image, Vector2i.AXIS_Y)
	var columns: Array[Rect2i] = _strips(image, Vector2i.AXIS_X)
	var best: Array[Rect2i] = rows if _cost(rows) <= _cost(columns) else columns
	if _cost(best) >= area:
		best.clear()
	return best


func _get_width() -> int:
	return whole.get_width()


func _get_height() -> int:
	return whole.get_height()


func _draw(item: RID, corner: Vector2, tint: Color, is_transposed: bool) -> void:
	_draw_rect(item, Rect2(corner, get_size()), false, tint, is_transposed)


func _draw_rect(item: RID, target: Rect2, _tiles: bool, tint: Color, is_transposed: bool) -> void:
	_draw_rect_region(item, target, Rect2(Vector2.ZERO, get_size()), tint, is_transposed, false)


# A negative size mirrors the picture, and leaves it in its place.
func _draw_rect_region(
	item: RID, target: Rect2, source: Rect2, tint: Color, _is_transposed: bool, _clips: bool
) -> void:
	var scale: Vector2 = target.size / source.size
	var origin: Vector2 = target.position - target.size.minf(0.0)
	for piece: Rect2 in pieces:
		var part: Rect2 = piece.intersection(source)
		if part.has_area():
			var size: Vector2 = part.size * scale
			var corner: Vector2 = (
				origin + (part.position - source.position) * scale + size.minf(0.0)
			)
			whole.draw_rect_region(item, Rect2(corner, size), part, tint)


static func _strips(image: Image, axis: int) -> Array[Rect2i]:
	var bounds: Rect2i = Rect2i(Vector2i.ZERO, image.get_size())
	var found: Array[Rect2i] = []
	for start: int in range(0, bounds.size[axis], STRIP):
		var strip: Rect2i = bounds
		strip.position[axis] = start
		strip.size[axis] = STRIP
		strip = strip.intersection(bounds)
		var used: Rect2i = image.get_region(strip).get_used_rect()
		if not used.has_area():
			continue
		# The margin leaves room for the filter to soften the picture's edge.
		used = Rect2i(strip.position + used.position, used.size).grow(1).intersection(strip)
		if found and _cost([found[-1].merge(used)]) <= _cost([found[-1], used]):
			found[-1] = found[-1].merge(used)
		else:
			found.append(used)
	return found


static func _cost(areas: Array[Rect2i]) -> int:
	var cost: int = 0
	for area: Rect2i in areas:
		cost += area.get_area() + PIECE_COST
	return cost

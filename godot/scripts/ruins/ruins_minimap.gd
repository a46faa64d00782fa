class_name RuinsMinimap
extends Control
## All that the hero knows of the level, and the exit. A click on it picks a tile.

signal picked(tile: Vector2i)

## The colour of a tile, by its flags.
const COLORS: Dictionary[int, Color] = {
	RuinsRun.KNOWN: Color("#2a324d"),
	RuinsRun.KNOWN | RuinsRun.IN_SIGHT: Color("#303853"),
	RuinsRun.KNOWN | RuinsRun.FLOOR: Color("#565f80"),
	RuinsRun.KNOWN | RuinsRun.FLOOR | RuinsRun.IN_SIGHT: Color("#a08a6c"),
}
const DARK: Color = Color("#141927")
## A click within this many pixels of the exit picks the exit.
const SNAP: float = 7.0

var _state: RunReport
var _tiles: PackedByteArray
var _size: Vector2i = Vector2i.ONE


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if _state and click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		accept_event()
		picked.emit(tile_at(click.position))


func _draw() -> void:
	if not _state:
		return
	var area: Rect2 = _area()
	var cell: Vector2 = area.size / Vector2(_size)
	draw_rect(area, DARK)
	for y: int in _size.y:
		for x: int in _size.x:
			var flags: int = _tiles[y * _size.x + x]
			if flags:
				draw_rect(Rect2(area.position + Vector2(x, y) * cell, cell), COLORS[flags])
	for lying: LyingReport in _state.things:
		_dot(lying.at, cell.x * 0.7, RuinsArt.LIGHT)
	for foe: KnownFoeReport in _state.foes:
		_corners(foe.at, 3, maxf(cell.x * 0.7, 4.5), RuinsArt.THREAT)
	if _state.story and not _state.story.has_chosen:
		_corners(_state.story.at, 4, maxf(cell.x * 0.7, 4.5), RuinsArt.STORY)
	if _state.exit.x >= 0:
		_dot(_state.exit, maxf(cell.x, 7.0), RuinsArt.WAY_OUT)
		_dot(_state.exit, 1.0, DARK)
	_corners(_state.at, 12, maxf(cell.x * 0.5, 3.5), Color.WHITE)


func show_level(state: RunReport, tiles: PackedByteArray) -> void:
	_state = state
	_tiles = tiles
	_size = state.size
	queue_redraw()


func point_of(tile: Vector2i) -> Vector2:
	var area: Rect2 = _area()
	return area.position + (Vector2(tile) + Vector2(0.5, 0.5)) * area.size / Vector2(_size)


## The tile that a click picks. Tiles are too small to aim at, so a wall gives the nearest floor.
func tile_at(point: Vector2) -> Vector2i:
	if _state.exit.x >= 0 and point.distance_to(point_of(_state.exit)) <= SNAP:
		return _state.exit
	var area: Rect2 = _area()
	var under: Vector2i = Vector2i((point - area.position) / area.size * Vector2(_size))
	under = under.clamp(Vector2i.ZERO, _size - Vector2i.ONE)
	var best: Vector2i = under
	var least: float = INF
	for y: int in range(maxi(under.y - 1, 0), mini(under.y + 2, _size.y)):
		for x: int in range(maxi(under.x - 1, 0), mini(under.x + 2, _size.x)):
			var distance: float = point.distance_to(point_of(Vector2i(x, y)))
			if _tiles[y * _size.x + x] & RuinsRun.FLOOR and distance < least:
				least = distance
				best = Vector2i(x, y)
	return best


func _area() -> Rect2:
	var extent: Vector2 = Vector2(_size) * minf(size.x / _size.x, size.y / _size.y)
	return Rect2((size - extent) / 2.0, extent)


func _dot(tile: Vector2i, side: float, color: Color) -> void:
	var square: Rect2 = Rect2(point_of(tile), Vector2.ZERO).grow(side / 2.0)
	draw_rect(square.grow(1.0), DARK)
	draw_rect(square, color)


## A mark with so many corners, one at the top, so that marks differ in shape as well as in colour.
func _corners(tile: Vector2i, count: int, radius: float, color: Color) -> void:
	for rim: float in [2.0, 0.0]:
		var points: PackedVector2Array = []
		for corner: int in count:
			var way: Vector2 = Vector2.UP.rotated(TAU * corner / count)
			points.append(point_of(tile) + way * (radius + rim))
		draw_colored_polygon(points, DARK if rim else color)

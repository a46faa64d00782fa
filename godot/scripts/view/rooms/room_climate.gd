@tool
class_name RoomClimate
extends Node2D
## Draws what the fields do to the rooms, such as frost and haze.
##
## A field's pictures are [code]ID_low_1.svg[/code], [code]ID_low_2.svg[/code] and so on in
## [constant FOLDER], and likewise with [code]high[/code]. They appear one over another as a cell
## gets further outside the dwellers' band. [code]ID_pool.svg[/code] rises from the floor as there
## gets to be too much.

const FOLDER: String = "res://godot/art/world/fields"
## The y in a cell from which a pool rises, and the share of its picture that shows at the least.
const POOL_BED: float = 97.0
const LEAST_POOL: float = 0.25

@export var rooms: VaultRooms
## It draws the fields' pictures while they don't change.
@export var cache: LayerCache
## For a field with no pictures. It takes the field's colour.
@export var plain: Texture2D = preload(FOLDER + "/default.svg")
## The last picture is whole this many times the field's tolerance outside the band.
@export_range(0.5, 5.0) var full_at: float = 2.0
## How long a cell takes to go from no picture to all of them.
@export_range(0.1, 20.0, 0.1, "suffix:s") var creep_time: float = 4.0

var _grid: VaultGrid
var _frame: WorldFrame
var _coats: Dictionary[String, Coat] = {}
## A command has the fields read at once, and an event in the next quiet frame.
var _is_stale: bool = true
var _is_creeping: bool = false


## What one field lays over the rooms. A severity is from -1, for far too little, to 1.
class Coat:
	var low: Array[Texture2D]
	var high: Array[Texture2D]
	var pool: Texture2D
	var colors: Array[String]
	## The severity of each room's cell that is outside the band, and what is drawn on the way there.
	var wanted: Dictionary[Vector2i, float] = {}
	var shown: Dictionary[Vector2i, float] = {}
	## Some cell is shown with too little.
	var is_lacking: bool = false

	func look_for_lack() -> void:
		is_lacking = not shown.is_empty() and shown.values().min() < 0.0


func _draw() -> void:
	var coated: Dictionary[Vector2i, Rect2] = {}
	for coat: Coat in _coats.values():
		for cell: Vector2i in coat.shown:
			if _frame.cells.has_point(cell):
				coated[cell] = Cells.rect_of(cell)
				_draw_coat(coat, cell)
	if _grid:
		cache.cover(coated.values())


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	cache.add(self)
	rooms.changed.connect(queue_redraw)
	grid.changed.connect(func() -> void: _is_stale = true)
	frame.happened.connect(_on_happened)


func advance() -> void:
	if _is_stale:
		_read()
	if _is_creeping:
		_creep(INF if _frame.is_motion_reduced else _frame.delta / creep_time)


## How far outside the dwellers' band a field is drawn in a room's cell, from -1 to 1.
func severity(field: String, cell: Vector2i) -> float:
	return _coats[field].shown.get(cell, 0.0) if field in _coats else 0.0


## Whether any room has too little of a field.
func lacks(field: String) -> bool:
	return field in _coats and _coats[field].is_lacking


func _on_happened(event: VaultEvent) -> void:
	if event.type in [VaultEvent.NEW_HOUR, VaultEvent.ROOM_LOST]:
		SlowWork.add(_read)


func _read() -> void:
	_is_stale = false
	SlowWork.cancel(_read)
	var fields: Dictionary[String, FieldReport] = Reports.fields(_grid, false)
	for id: String in _coats.keys():
		if id not in fields:
			_coats.erase(id)
	for id: String in fields:
		var entry: FieldData = FieldText.entry(_grid, id)
		var wanted: Dictionary[Vector2i, float] = _severities(entry, fields[id].values)
		if id not in _coats:
			_coats[id] = _make_coat(id, entry)
			_coats[id].shown = wanted.duplicate()
			_coats[id].look_for_lack()
			queue_redraw()
		_coats[id].wanted = wanted
		_is_creeping = _is_creeping or wanted != _coats[id].shown


func _severities(entry: FieldData, values: Array[int]) -> Dictionary[Vector2i, float]:
	var found: Dictionary[Vector2i, float] = {}
	var columns: int = _grid.size().x
	var low: int = entry.band[0]
	var high: int = entry.band[1]
	var span: float = maxf(entry.tolerance * full_at, 1.0)
	for room: RoomView in rooms.all.values():
		for column: int in range(room.cells.position.x, room.cells.end.x):
			var value: int = values[room.cells.position.y * columns + column]
			if value < low or value > high:
				var excess: int = value - clampi(value, low, high)
				found[Vector2i(column, room.cells.position.y)] = clampf(excess / span, -1.0, 1.0)
	return found


func _creep(step: float) -> void:
	_is_creeping = false
	for coat: Coat in _coats.values():
		for cell: Vector2i in coat.shown.merged(coat.wanted):
			var now: float = coat.shown.get(cell, 0.0)
			var goal: float = coat.wanted.get(cell, 0.0)
			coat.shown[cell] = move_toward(now, goal, step)
			if coat.shown[cell] == 0.0 and goal == 0.0:
				coat.shown.erase(cell)
		coat.look_for_lack()
		_is_creeping = _is_creeping or coat.shown != coat.wanted
	queue_redraw()


func _make_coat(id: String, entry: FieldData) -> Coat:
	var coat: Coat = Coat.new()
	coat.low = _pictures(id + "_low")
	coat.high = _pictures(id + "_high")
	coat.colors = entry.colors
	var path: String = FOLDER.path_join(id + "_pool.svg")
	if ResourceLoader.exists(path):
		var pool: Texture2D = load(path)
		coat.pool = Atlas.of(pool)
	return coat


func _pictures(stem: String) -> Array[Texture2D]:
	var found: Array[Texture2D] = []
	var pattern: String = FOLDER.path_join(stem + "_%d.svg")
	while ResourceLoader.exists(pattern % (found.size() + 1)):
		var picture: Texture2D = load(pattern % (found.size() + 1))
		found.append(Atlas.cutout_of(picture))
	return found


func _draw_coat(coat: Coat, cell: Vector2i) -> void:
	var amount: float = absf(coat.shown[cell])
	var is_high: bool = coat.shown[cell] > 0.0
	var pictures: Array[Texture2D] = coat.high if is_high else coat.low
	var area: Rect2 = Cells.rect_of(cell)
	# Every other cell is mirrored, so that the pictures join and don't repeat.
	if (cell.x + cell.y) % 2:
		area.size.x *= -1.0
	if pictures.is_empty():
		var color: Color = Color(Color(coat.colors[int(is_high)]), amount)
		draw_texture_rect(Atlas.of(plain), area, false, color)
	for index: int in ceili(amount * pictures.size()):
		var opacity: float = minf(amount * pictures.size() - index, 1.0)
		draw_texture_rect(pictures[index], area, false, Color(1.0, 1.0, 1.0, opacity))
	if is_high and coat.pool:
		_draw_pool(coat.pool, Cells.rect_of(cell), amount)


func _draw_pool(pool: Texture2D, cell: Rect2, amount: float) -> void:
	var depth: float = pool.get_height() * lerpf(LEAST_POOL, 1.0, amount)
	var area: Rect2 = Rect2(cell.position.x, cell.position.y + POOL_BED - depth, cell.size.x, depth)
	var tint: Color = Color(Color.WHITE, minf(amount * 10.0, 1.0))
	draw_texture_rect_region(pool, area, Rect2(0.0, 0.0, pool.get_width(), depth), tint)

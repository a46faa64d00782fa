class_name RuinsGround
extends Node2D
## The floor, the walls and what lies there, under the lantern's shader. It is drawn once a turn.

enum Row { FLOORS, FACES, TOPS, LITTER }
## Columns of the row of tops.
enum Edge { NORTH_RIM = 3, WEST_RIM, EAST_RIM, NORTH_SHADOW, WEST_SHADOW }

## The looks of the levels that name none, by depth.
const LOOKS: Array[String] = [
	"cellar", "depot", "yard", "library", "glasshouse", "clinic", "works", "tunnel", "dam", "core"
]
const HAZE: Color = Color("#7f8cb0")
const COLUMNS: int = 8
## Columns of the sheet. One that is listed twice is twice as common.
const FLOORS: Array[int] = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 6, 6, 7]
const FACES: Array[int] = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 7]
const TOPS: Array[int] = [0, 0, 1, 2]
const LITTER: Array[int] = [0, 1, 2, 3, 4, 4, 5, 6, 7, 7]
## One floor tile in this many has litter.
const LITTER_RARITY: int = 4
## The height of the strip of a wall's top that is drawn above its face.
const CAP: float = 16.0
const TILE: float = RuinsArt.TILE

@export var roofs: RuinsRoofs

var art: RuinsArt
## Where foes have fallen since the screen opened.
var wrecks: Array[Vector2i] = []

var _state: RunReport
var _tiles: PackedByteArray
var _size: Vector2i
var _window: Rect2i
var _flags: PackedByteArray
var _sight: ImageTexture
var _sheet: Texture2D
var _look: String
var _fade: Tween


## A look that lacks either of its pictures gives way to the depth's.
static func look_of(state: RunReport) -> String:
	var exists: Callable = func(folder: String) -> bool:
		return ResourceLoader.exists(RuinsArt.FOLDER % (folder + state.look))
	if state.has_look and ["grounds/", "roofs/"].all(exists):
		return state.look
	return LOOKS[posmod(state.depth - 1, LOOKS.size())]


func forget() -> void:
	wrecks.clear()
	_sight = null


func show_level(state: RunReport, tiles: PackedByteArray) -> void:
	_state = state
	_tiles = tiles
	_size = state.size
	_look = look_of(state)
	_tell("haze", Color.from_string(state.haze, HAZE))
	_update_sight()
	queue_redraw()


## Only the tiles in [param window] are drawn.
func keep_to(window: Rect2i) -> void:
	_window = window.intersection(Rect2i(Vector2i.ZERO, _size))
	roofs.cover(window, _look, art)
	queue_redraw()


func carry_lantern(at: Vector2, facing: Vector2) -> void:
	_tell("lantern", at / TILE)
	_tell("facing", facing)


func has(tile: Vector2i, flag: int) -> bool:
	var is_inside: bool = tile.x >= 0 and tile.y >= 0 and tile.x < _size.x and tile.y < _size.y
	return is_inside and _tiles[tile.y * _size.x + tile.x] & flag != 0


func _draw() -> void:
	if not _state:
		return
	var depth: int = _state.depth
	_sheet = art.painted(RuinsArt.icon("grounds/" + _look))
	for y: int in range(_window.position.y, _window.end.y):
		for x: int in range(_window.position.x, _window.end.x):
			var flags: int = _tiles[y * _size.x + x]
			if flags & RuinsRun.FLOOR:
				_draw_floor(Vector2i(x, y), hash(Vector3i(x, y, depth)))
			elif flags & RuinsRun.KNOWN:
				_draw_wall(Vector2i(x, y), hash(Vector3i(x, y, depth)))
	for tile: Vector2i in wrecks:
		art.put(self, "wreck", RuinsArt.middle_of(tile))


func _draw_floor(tile: Vector2i, roll: int) -> void:
	_cell(tile, FLOORS[roll % FLOORS.size()], Row.FLOORS)
	if (roll >> 8) % LITTER_RARITY == 0:
		_cell(tile, LITTER[(roll >> 16) % LITTER.size()], Row.LITTER)
	if _is_wall(tile + Vector2i.UP):
		_cell(tile, Edge.NORTH_SHADOW, Row.TOPS)
	if _is_wall(tile + Vector2i.LEFT):
		_cell(tile, Edge.WEST_SHADOW, Row.TOPS)


func _draw_wall(tile: Vector2i, roll: int) -> void:
	var has_face: bool = _shows_face(tile)
	if has_face:
		_cell(tile, FACES[roll % FACES.size()], Row.FACES)
	else:
		_cell(tile, TOPS[roll % TOPS.size()], Row.TOPS)
	for rim: Edge in [Edge.WEST_RIM, Edge.EAST_RIM]:
		var beside: Vector2i = tile + (Vector2i.LEFT if rim == Edge.WEST_RIM else Vector2i.RIGHT)
		if has(beside, RuinsRun.FLOOR):
			_cell(tile, rim, Row.TOPS, 0.0, CAP if has_face else TILE)
		elif not has_face and _is_wall(beside) and _shows_face(beside):
			_cell(tile, rim, Row.TOPS, CAP - 3.0)
	if has(tile + Vector2i.UP, RuinsRun.FLOOR):
		_cell(tile, Edge.NORTH_RIM, Row.TOPS)


func _is_wall(tile: Vector2i) -> bool:
	return has(tile, RuinsRun.KNOWN) and not has(tile, RuinsRun.FLOOR)


func _shows_face(wall: Vector2i) -> bool:
	return has(wall + Vector2i.DOWN, RuinsRun.FLOOR)


func _cell(tile: Vector2i, column: int, row: Row, top: float = 0.0, bottom: float = TILE) -> void:
	var part: Rect2 = Rect2(0.0, top, TILE, bottom - top)
	var zoom: float = _sheet.get_width() / (COLUMNS * TILE)
	var source: Rect2 = Rect2(
		(Vector2(column, row) * TILE + part.position) * zoom, part.size * zoom
	)
	draw_texture_rect_region(_sheet, Rect2(Vector2(tile) * TILE + part.position, part.size), source)


func _update_sight() -> void:
	var is_first: bool = _sight == null
	_flags.resize(_tiles.size() * 4)
	for index: int in _tiles.size():
		var known: int = 255 if _tiles[index] & RuinsRun.KNOWN else 0
		var seen: int = 255 if _tiles[index] & RuinsRun.IN_SIGHT else 0
		var now: int = known | seen << 8
		var before: int = now if is_first else _flags.decode_u16(index * 4)
		_flags.encode_u32(index * 4, now | before << 16)
	var image: Image = Image.create_from_data(_size.x, _size.y, false, Image.FORMAT_RGBA8, _flags)
	if is_first:
		_sight = ImageTexture.create_from_image(image)
		_tell("sight", _sight)
		_tell("tiles", Vector2(_size))
	else:
		_sight.update(image)
	_tell("flicker", 0.0 if Motion.is_reduced() else 0.04)
	if _fade:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_method(_set_blend, 0.0, 1.0, Motion.time(RuinsPiece.STEP_TIME))
	_set_blend(0.0)


func _set_blend(share: float) -> void:
	_tell("blend", share)


## Sets a parameter of the lantern's shader and of the roofs'.
func _tell(parameter: String, value: Variant) -> void:
	for shader: ShaderMaterial in [material, roofs.material]:
		shader.set_shader_parameter(parameter, value)

@tool
class_name RoomGallery
extends Node2D
## Shows every room at every width and level, and without power. Run it to see them move, with a
## dweller on each spot.

const FIGURE: PackedScene = preload("res://scenes/game/figure.tscn")
## The size of the block that shows one kind.
const BLOCK: Vector2 = Vector2(1200.0, 360.0)
const GAP: float = 12.0
const BLOCKS_ACROSS: int = 3

## The ids of the kinds to show. With none, all are shown.
@export var kinds: PackedStringArray
@export var shows_dwellers: bool = true

var _maker: RoomMaker = RoomMaker.new()
var _rooms: Array[RoomScene] = []
var _figures: Dictionary[Figure, Spot] = {}
var _time: float = 0.0


func _ready() -> void:
	var shown: PackedStringArray = kinds if kinds else _all_kinds()
	for index: int in shown.size():
		@warning_ignore("integer_division")
		_show_kind(shown[index], Vector2(index % BLOCKS_ACROSS, index / BLOCKS_ACROSS) * BLOCK)
	set_process(not Engine.is_editor_hint())
	var camera: VaultCamera = get_node_or_null("Camera") as VaultCamera
	if camera and not Engine.is_editor_hint():
		var rows: float = ceilf(float(shown.size()) / BLOCKS_ACROSS)
		camera.frame(
			Rect2(Vector2.ZERO, BLOCK * Vector2(BLOCKS_ACROSS, rows)), Rect2(0, 0, 1200, 360)
		)


func _process(delta: float) -> void:
	_time += delta
	Atlas.sharpen(get_viewport_transform().get_scale().x)
	for room: RoomScene in _rooms:
		if room.is_working:
			room.animate(_time)
	for figure: Figure in _figures:
		figure.strike(_figures[figure].pose, _time + figure.position.x)


func _all_kinds() -> PackedStringArray:
	var found: PackedStringArray = []
	for file: String in ResourceLoader.list_directory(RoomMaker.FOLDER):
		if file.ends_with(".tscn"):
			found.append(file.get_basename())
	return found


func _show_kind(kind: String, corner: Vector2) -> void:
	var title: Label = Label.new()
	title.text = kind
	title.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	title.position = corner
	add_child(title)
	for level: int in range(1, 4):
		var at: Vector2 = corner + Vector2(0.0, 26.0 + (level - 1) * (Shell.CELL.y + 4.0))
		for width: int in range(1, 4):
			_seat(_add_room(kind, width, level, at))
			at.x += width * Shell.CELL.x + GAP
		_add_room(kind, 1, level, at).show_state(false, false)


func _add_room(kind: String, width: int, level: int, at: Vector2) -> RoomScene:
	var room: RoomScene = _maker.make(kind, width, level, Color.WHITE)
	room.position = at
	add_child(room)
	_rooms.append(room)
	return room


func _seat(room: RoomScene) -> void:
	if Engine.is_editor_hint() or not shows_dwellers:
		return
	for spot: Spot in room.spots:
		var figure: Figure = FIGURE.instantiate()
		figure.position = spot.global_position
		figure.scale.x = -1.0 if spot.faces_left else 1.0
		figure.z_index = 1
		add_child(figure)
		figure.dress(hash(_figures.size()), _figures.size() % 2 == 0, false, false)
		_figures[figure] = spot

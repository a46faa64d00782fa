@tool
class_name VaultSigns
extends Node2D
## Draws each room's name, level, crew and alert, the floors' numbers and the deposits' names.

const PLATE: Color = Color(0.055, 0.067, 0.11, 0.86)
const TEXT: Color = Color("#fff3d6")
const NUMBER: Color = Color("#7df0d8")
const TEXT_SIZE: int = 10
const HEIGHT: float = 13.0
## Where in its cell the shaft has a plate for the floor's number.
const FLOOR_PLATE: Vector2 = Vector2(144.0, 26.0)

@export var rooms: VaultRooms
## From further away, names are too small to read and only the icons are left.
@export var least_zoom_for_names: float = 0.95
## Closer than this, a room's signs grow no larger on screen.
@export var most_zoom: float = 1.5
@export var level_mark: Texture2D
@export var job_taken: Texture2D
@export var job_free: Texture2D
## The background of an alert's icon.
@export var badge: Texture2D
@export var no_power: Texture2D
@export var no_crew: Texture2D
@export var repair: Texture2D
@export var lack: Texture2D
## The icon of a room that needs servicing. It is drawn under the marks of the crew.
@export var worn: Texture2D

var shows_only_floors: bool = false

var _grid: VaultGrid
var _frame: WorldFrame
var _lettering: Lettering = Lettering.new()
var _shows_names: bool = false
var _unit: float = 1.0
var _sharpness: float = 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		queue_redraw()


func _draw() -> void:
	if not _grid:
		return
	if not shows_only_floors:
		_draw_cells()
	for depth: int in range(
		maxi(_frame.cells.position.y, 0), mini(_frame.cells.end.y, _grid.size().y)
	):
		var at: Vector2 = Vector2(_grid.shaft_column(), depth) * WorldFrame.CELL + FLOOR_PLATE
		_lettering.add_centred(str(depth + 1), at + Vector2(0.0, 3.8), TEXT_SIZE, NUMBER, false)
	_lettering.draw_on(self)


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	Atlas.adopt(self)
	rooms.changed.connect(queue_redraw)
	rooms.states_changed.connect(func() -> void: SlowWork.add(queue_redraw))
	frame.happened.connect(_on_happened)


func advance() -> void:
	var shows_names: bool = _frame.zoom >= least_zoom_for_names
	var unit: float = snappedf(minf(most_zoom / _frame.zoom, 1.0), 0.1)
	if shows_names != _shows_names or unit != _unit or _sharpness != Atlas.painted_scale:
		_unit = unit
		_shows_names = shows_names
		_sharpness = Atlas.painted_scale
		queue_redraw()


func _on_happened(event: VaultEvent) -> void:
	if event.type == VaultEvent.DUG:
		SlowWork.add(queue_redraw)


func _draw_cells() -> void:
	for room: RoomView in rooms.on_screen:
		_draw_name(room, _draw_jobs(room))
		_draw_alert(room)
	var deposits: Dictionary = _grid.deposits()
	var tunnels: Array[Vector2i] = _grid.tunnels()
	var open: Dictionary[Vector2i, String] = {}
	for cell: Vector2i in deposits:
		if not _frame.cells.has_point(cell):
			continue
		if cell in tunnels or Reports.room_at(_grid, cell):
			_draw_buried(cell, str(deposits[cell]))
		else:
			open[cell] = deposits[cell]
	_name_veins(open)


## Draws a mark for each job, hollow if the job is free. Returns the width of the marks.
func _draw_jobs(room: RoomView) -> float:
	var jobs: int = mini(room.state.jobs, 4 * room.cells.size.x)
	var crew: int = room.state.crew.size()
	if jobs == 0:
		return 0.0
	var width: float = (jobs * 8.0 + 5.0) * _unit
	var corner: Vector2 = Vector2(room.area.end.x - Shell.FRAME - width, room.area.position.y)
	_draw_plate(corner, width)
	for index: int in jobs:
		var mark: Texture2D = job_taken if index < crew else job_free
		_draw_icon(mark, corner + Vector2(6.5 + index * 8.0, 6.5) * _unit, 8.0 * _unit)
	return width


func _draw_name(room: RoomView, taken: float) -> void:
	var stars: int = room.level if room.level > 1 else 0
	var size: int = roundi(TEXT_SIZE * _unit)
	var corner: Vector2 = room.area.position + Vector2(Shell.FRAME, 0.0)
	var width: float = (HEIGHT + 3.0 + stars * 7.0) * _unit
	var title: String = Names.kind(_grid, room.kind) if _shows_names else ""
	var room_for_title: float = room.area.size.x - 2.0 * Shell.FRAME - taken - width - 5.0
	while title.length() > 1 and _lettering.width_of(title, size) > room_for_title:
		title = title.left(-2) + "…"
	var span: float = _lettering.width_of(title, size) + 3.0 * _unit if title else 0.0
	_draw_plate(corner, width + span)
	_draw_icon(Looks.room_icon(room.kind), corner + Vector2(7.5, 6.5) * _unit, 12.0 * _unit)
	_lettering.add(title, corner + Vector2(HEIGHT + 2.5, 10.0) * _unit, size, TEXT)
	for index: int in stars:
		var middle: Vector2 = Vector2(HEIGHT + 5.0 + index * 7.0, 6.5) * _unit
		_draw_icon(level_mark, corner + middle + Vector2(span, 0.0), 8.0 * _unit)


func _draw_alert(room: RoomView) -> void:
	if room.is_worn:
		var corner: Vector2 = Vector2(room.area.end.x - Shell.FRAME, room.area.position.y)
		_draw_icon(worn, corner + Vector2(-11.0, HEIGHT + 11.0) * _unit, 20.0 * _unit)
	# IncidentSigns marks a room that an incident has halted.
	if not room.has_stopped or room.state.is_halted:
		return
	var middle: Vector2 = room.area.get_center() - Vector2(0.0, 10.0)
	_draw_icon(badge, middle, 36.0)
	if room.is_down():
		_draw_icon(repair, middle, 25.0)
	elif not room.state.has_lacks:
		_draw_icon(no_crew, middle, 25.0)
	elif room.scene.is_lit:
		_draw_icon(Looks.resource_icon(room.state.lacks), middle, 20.0)
		_draw_icon(lack, middle, 28.0)
	else:
		_draw_icon(no_power, middle, 25.0)


## Marks the deposit under a room or a tunnel.
func _draw_buried(cell: Vector2i, id: String) -> void:
	var corner: Vector2 = Vector2(cell) * WorldFrame.CELL
	var entry: DepositData = Reports.data(_grid).deposits[id]
	var strip: Rect2 = Rect2(corner + Vector2(10.0, 97.0), Vector2(WorldFrame.CELL.x - 20.0, 2.0))
	draw_texture_rect(Atlas.solid(), strip, false, Looks.color_of(id, entry.color))
	_draw_icon(Looks.deposit_icon(id), corner + Vector2(WorldFrame.CELL.x / 2.0, 97.0), 12.0)


## Names each horizontal run of a deposit once, in the middle of the part that is on screen.
func _name_veins(open: Dictionary[Vector2i, String]) -> void:
	for cell: Vector2i in open:
		var id: String = open[cell]
		if open.get(cell + Vector2i.LEFT, "") == id:
			continue
		var length: int = 1
		while open.get(cell + Vector2i(length, 0), "") == id:
			length += 1
		var entry: DepositData = Reports.data(_grid).deposits[id]
		var at: Vector2 = (Vector2(cell) + Vector2(length / 2.0, 0.91)) * WorldFrame.CELL
		_lettering.add_centred(
			Phrases.local(entry.name), at, 12, Looks.color_of(id, entry.color).lightened(0.3), true
		)


func _draw_plate(corner: Vector2, width: float) -> void:
	draw_texture_rect(Atlas.solid(), Rect2(corner, Vector2(width, HEIGHT * _unit)), false, PLATE)


func _draw_icon(icon: Texture2D, middle: Vector2, size: float) -> void:
	var area: Rect2 = Rect2(middle - Vector2.ONE * size / 2.0, Vector2.ONE * size)
	draw_texture_rect(Atlas.of(icon), area, false)

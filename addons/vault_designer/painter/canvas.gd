@tool
extends Control
## Lies over the editor's 2D view. It marks the deposits, takes the strokes, and draws their ghost.

## The map has the stroke in it.
signal stroke_made(map: ScenarioMap, cells: Array[Vector2i])
signal brush_dropped

const Brush := preload("brush.gd")
const ScenarioMap := preload("scenario_map.gd")
const DockText := preload("../dock_text.gd")

const REFUSED: Color = Color(1.0, 0.35, 0.3)
const PLATE: Color = Color(0.05, 0.06, 0.1, 0.88)
const CENTRED: HorizontalAlignment = HORIZONTAL_ALIGNMENT_CENTER
const ICON_SIDE: float = 36.0
## The size of a name in a cell, as a share of the editor's font.
const NAME_SIZE: float = 0.7

var brush: Brush:
	set(value):
		brush = value
		mouse_filter = MOUSE_FILTER_PASS if brush else MOUSE_FILTER_IGNORE
		queue_redraw()

var _scenario: ScenarioData
var _mistake: String
var _deposits: Dictionary[String, Brush] = {}
## What the seed has hidden in the rock.
var _hidden: Dictionary[Vector2i, String] = {}
var _stroke: Array[Vector2i] = []
var _pointer: Vector2 = Vector2.INF


func _init() -> void:
	set_anchors_preset(PRESET_FULL_RECT)
	mouse_filter = MOUSE_FILTER_IGNORE
	mouse_default_cursor_shape = CURSOR_CROSS
	mouse_exited.connect(_point_at.bind(Vector2.INF))


func _gui_input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	var click: InputEventMouseButton = event as InputEventMouseButton
	if motion:
		_point_at(motion.position)
	# With Space held, the editor pans.
	elif click and click.button_index == MOUSE_BUTTON_LEFT and not Input.is_key_pressed(KEY_SPACE):
		accept_event()
		if click.pressed:
			get_parent_control().grab_focus()
			_pointer = click.position
			_stroke = [_cell_at(_pointer)]
		else:
			_end_stroke()
		queue_redraw()


func _input(event: InputEvent) -> void:
	var is_pointed_at: bool = is_visible_in_tree() and _pointer.is_finite()
	if brush and is_pointed_at and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		if _stroke:
			_stroke = []
			queue_redraw()
		else:
			brush_dropped.emit()


func _draw() -> void:
	if not _scenario:
		if _mistake:
			_tell(_mistake, size / 2.0)
		return
	var map: ScenarioMap = ScenarioMap.new(_scenario)
	if brush:
		_draw_grid()
	for cell: Vector2i in _hidden:
		if cell not in map.deposits:
			_mark(Cells.rect_of(cell), _deposits[_hidden[cell]], 0.5)
	for cell: Vector2i in map.deposits:
		_mark(Cells.rect_of(cell), _deposits[map.deposits[cell]], 1.0)
	if brush and (_stroke or _pointer.is_finite()):
		_draw_ghost(map)


func show_preview(preview: VaultPreview, deposits: Dictionary[String, Brush]) -> void:
	_mistake = preview.mistake
	_scenario = Reports.data(preview.grid).scenarios[preview.scenario] if preview.grid else null
	_deposits = deposits
	_hidden.clear()
	# No report tells what is hidden, since the game's screens must not know.
	var save: Dictionary = JSON.parse_string(preview.grid.to_json()) if preview.grid else {}
	var rock: Dictionary = save.get("rock", {})
	var hidden_cells: Dictionary = rock.get("hidden", {})
	for id: String in hidden_cells:
		for cell: Dictionary in hidden_cells[id]:
			var column: float = cell["column"]
			var level: float = cell["floor"]
			_hidden[Vector2i(Vector2(column, level))] = id
	queue_redraw()


## From the world to this control.
static func view() -> Transform2D:
	return EditorInterface.get_editor_viewport_2d().global_canvas_transform


func _point_at(point: Vector2) -> void:
	if _stroke and point.is_finite() and _pointer.is_finite():
		# A quick drag must not skip cells.
		var steps: int = ceili(_pointer.distance_to(point) / 4.0)
		for step: int in steps:
			var cell: Vector2i = _cell_at(_pointer.lerp(point, (step + 1.0) / steps))
			if cell not in _stroke:
				_stroke.append(cell)
	if point.is_finite() or not _stroke:
		_pointer = point
	queue_redraw()


func _end_stroke() -> void:
	var cells: Array[Vector2i] = _stroke
	_stroke = []
	if cells and brush and _scenario:
		var map: ScenarioMap = ScenarioMap.new(_scenario)
		map.paint(brush, cells)
		if map.has_changed():
			stroke_made.emit(map, cells)


func _cell_at(point: Vector2) -> Vector2i:
	return Vector2i((view().affine_inverse() * point / Shell.CELL).floor())


func _draw_grid() -> void:
	for column: int in _scenario.layout.columns:
		for level: int in _scenario.layout.floors:
			var area: Rect2 = view() * Cells.rect_of(Vector2i(column, level))
			draw_rect(area, Color(1.0, 1.0, 1.0, 0.12), false)


func _draw_ghost(map: ScenarioMap) -> void:
	var cells: Array[Vector2i] = _stroke.duplicate()
	if cells.is_empty():
		cells.append(_cell_at(_pointer))
	map.paint(brush, cells)
	var areas: Dictionary[Rect2, bool] = {}
	for cell: Vector2i in cells:
		if cell in map.refusals:
			draw_rect(view() * Cells.rect_of(cell), Color(REFUSED, 0.35))
		elif brush.type == Brush.Type.ROOM:
			var room: RoomRecordData = RoomRecordData.new(map.room_at(cell))
			areas[Cells.rect_of(room.cell, room.width)] = true
		else:
			areas[Cells.rect_of(cell)] = true
	for area: Rect2 in areas:
		draw_rect(view() * area, Color(brush.color, 0.4))
		_mark(area, brush, 1.0)
	if map.refusals:
		var reason: String = map.refusals.get(_cell_at(_pointer), map.refusals.values()[0])
		_tell(reason, _pointer + Vector2(0.0, _font_size() * 2.5))


## Frames an area of the world, with the icon and the name of what is in it.
func _mark(area: Rect2, what: Brush, strength: float) -> void:
	var seen: Rect2 = view() * area
	draw_rect(seen.grow(-2.0), Color(what.color.lightened(0.3), strength), false, 2.0)
	var icon: Rect2 = view() * Rect2(area.get_center(), Vector2.ZERO).grow(ICON_SIDE / 2.0)
	draw_texture_rect(what.icon, icon, false, Color(Color.WHITE, strength))
	var small: int = roundi(_font_size() * NAME_SIZE)
	var extent: Vector2 = _extent_of(what.title, seen.size.x - 8.0, small)
	if extent.y <= seen.size.y * 0.6 and extent.x <= seen.size.x:
		var corner: Vector2 = seen.end - Vector2((seen.size.x + extent.x) / 2.0, extent.y + 3.0)
		_write(what.title, Rect2(corner, extent), small, Color(Color.WHITE, strength))


## Writes what is wrong around `middle`, or as near as the view allows.
func _tell(text: String, middle: Vector2) -> void:
	var margin: Vector2 = Vector2.ONE * _font_size() * 2.0
	var extent: Vector2 = _extent_of(text, size.x - margin.x * 2.0, _font_size())
	var corner: Vector2 = (middle - extent / 2.0).min(size - extent - margin).max(margin)
	_write(text, Rect2(corner, extent), _font_size(), REFUSED.lightened(0.4))


func _write(text: String, area: Rect2, font_size: int, color: Color) -> void:
	var plate: Rect2 = area.grow_individual(3.0, 0.0, 3.0, 0.0)
	draw_rect(plate, Color(PLATE, PLATE.a * color.a))
	var start: Vector2 = (plate.position + Vector2(0.0, _font().get_ascent(font_size))).round()
	draw_multiline_string(_font(), start, text, CENTRED, plate.size.x, font_size, -1, color)


func _extent_of(text: String, widest: float, font_size: int) -> Vector2:
	return _font().get_multiline_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, widest, font_size)


func _font() -> Font:
	return get_theme_font(&"font", &"Label")


func _font_size() -> int:
	return get_theme_font_size(&"font_size", &"Label")

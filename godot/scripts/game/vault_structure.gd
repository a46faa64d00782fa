class_name VaultStructure
extends Node2D
## The part of [VaultView] that draws what is built: the door, the shaft, tunnels and rooms.

const STEEL: Color = Color("#1b2533")
const STEEL_EDGE: Color = Color("#3b4c61")
const DARKNESS: Color = Color("#090d14")
const LAMP: Color = Color("#fff0cf")
const SIGNAL_LIGHT: Color = Color("#2ee6c5")
const WARNING: Color = Color("#ffb86b")
const REPAIR_ICON: Texture2D = preload("res://godot/art/ui/repair.svg")
const WALL: float = 5.0
## How far a back wall is set in from the opening, which gives a room its perspective.
const DEPTH: Vector2 = Vector2(16.0, 12.0)
const TEXT_SIZE: int = 15
## Where the rock ends. The terrain's shader has the same figure.
const GROUND: float = -28.0

var _grid: VaultGrid
## Drawing doesn't keep a texture alive, so this does.
var _icons: Dictionary[String, Texture2D] = {}
var _deposit_icons: Dictionary[String, Texture2D] = {}
var _lack_icons: Dictionary[String, Texture2D] = {}
var _sharpness: float = 1.0


func _process(_delta: float) -> void:
	# Text is rasterised for the zoom, in steps, so that it stays sharp without constant redrawing.
	var pixels: float = get_viewport_transform().get_scale().x
	var sharpness: float = ceilf(pixels * 3.0) / 2.0
	if sharpness != _sharpness:
		_sharpness = sharpness
		queue_redraw()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		queue_redraw()


func _draw() -> void:
	if not _grid:
		return
	_draw_survey()
	var deposits: Dictionary = _grid.deposits()
	for cell: Vector2i in deposits:
		_draw_deposit(VaultView.rect_of(cell), str(deposits[cell]))
	for cell: Vector2i in _grid.tunnels():
		_draw_tunnel(VaultView.rect_of(cell))
	for room: Dictionary in _grid.room_states():
		_draw_room(room)
	for cell: Vector2i in deposits:
		if _grid.room_at(cell) or cell in _grid.tunnels():
			_draw_deposit_badge(VaultView.rect_of(cell), str(deposits[cell]))
	_draw_door(VaultView.rect_of(Vector2i(_grid.shaft_column(), 0)))
	for floor_index: int in _grid.size().y:
		_draw_landing(floor_index)


func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	for kind: String in grid.KINDS:
		_icons[kind] = Looks.room_icon(kind)
	for deposit: String in grid.DATA["deposits"]:
		_deposit_icons[deposit] = Looks.deposit_icon(deposit)
	for resource: String in grid.RESOURCES:
		_lack_icons[resource] = Looks.resource_icon(resource)
	grid.changed.connect(queue_redraw)
	grid.happened.connect(_on_happened)
	queue_redraw()


func _on_happened(event: Dictionary) -> void:
	if event["type"] in ["switched", "died"]:
		queue_redraw()


func _draw_deposit(area: Rect2, deposit: String) -> void:
	var entry: Dictionary = _grid.DATA["deposits"][deposit]
	var color: Color = Looks.color(deposit, entry)
	draw_rect(area.grow_individual(0.0, -6.0, 0.0, -6.0), Color(color, 0.16))
	var icon: Rect2 = Rect2(area.get_center() - Vector2(22.0, 34.0), Vector2(44.0, 44.0))
	draw_texture_rect(_deposit_icons[deposit], icon, false, Color(color, 0.7))
	_write(Phrases.of(entry), area.position + Vector2(0.0, 82.0), area.size.x, color)


## What lies under a dug cell.
func _draw_deposit_badge(area: Rect2, deposit: String) -> void:
	var entry: Dictionary = _grid.DATA["deposits"][deposit]
	var color: Color = Looks.color(deposit, entry)
	var badge: Rect2 = Rect2(area.position.x + 6.0, area.end.y - 24.0, 18.0, 18.0)
	draw_rect(Rect2(area.position.x, area.end.y - WALL, area.size.x, WALL), color.darkened(0.25))
	draw_texture_rect(_deposit_icons[deposit], badge, false, color)


## Faint lines that show which rock can be dug.
func _draw_survey() -> void:
	var extent: Vector2 = Vector2(_grid.size()) * VaultView.CELL
	var lines: PackedVector2Array = []
	for column: int in _grid.size().x + 1:
		var x: float = column * VaultView.CELL.x
		lines.append_array([Vector2(x, 0.0), Vector2(x, extent.y)])
	for floor_index: int in _grid.size().y + 1:
		var y: float = floor_index * VaultView.CELL.y
		lines.append_array([Vector2(0.0, y), Vector2(extent.x, y)])
	draw_rect(Rect2(Vector2.ZERO, extent), Color(DARKNESS, 0.2))
	draw_multiline(lines, Color(STEEL_EDGE, 0.45))


func _draw_door(shaft: Rect2) -> void:
	var base: Vector2 = Vector2(shaft.get_center().x, GROUND)
	var hull: PackedVector2Array = []
	for corner: Vector2 in [Vector2(-124, 0), Vector2(-76, -66), Vector2(76, -66), Vector2(124, 0)]:
		hull.append(base + corner)
	draw_rect(Rect2(shaft.position.x, GROUND, shaft.size.x, -GROUND), STEEL)
	draw_rect(Rect2(base.x - 47.0, GROUND, 94.0, -GROUND + WALL), DARKNESS)
	draw_polygon(hull, [STEEL, STEEL_EDGE, STEEL_EDGE, STEEL])
	draw_polyline(hull, STEEL_EDGE.lightened(0.15), 3.0, true)
	draw_rect(Rect2(base + Vector2(-128, -2), Vector2(256, 7)), STEEL_EDGE)
	_draw_gate(Rect2(base + Vector2(-38, -48), Vector2(76, 46)))


func _draw_landing(floor_index: int) -> void:
	var area: Rect2 = VaultView.rect_of(Vector2i(_grid.shaft_column(), floor_index))
	var middle: float = area.get_center().x
	_draw_chamber(area, STEEL_EDGE.darkened(0.2))
	draw_rect(Rect2(middle - 47.0, area.position.y, 94.0, area.size.y), DARKNESS)
	for rail: float in [-47.0, -1.0, 45.0]:
		draw_rect(Rect2(middle + rail, area.position.y, 2.0, area.size.y), STEEL_EDGE)
	draw_rect(
		Rect2(area.position.x + WALL, area.end.y - 10.0, area.size.x - 2.0 * WALL, 4.0), STEEL_EDGE
	)
	var sign_at: Vector2 = area.position + Vector2(middle - area.position.x + 48.0, 40.0)
	_write(str(floor_index + 1), sign_at, 20.0, SIGNAL_LIGHT)


func _draw_gate(area: Rect2) -> void:
	draw_rect(area.grow_individual(3.0, 3.0, 3.0, 0.0), STEEL)
	var leaf: Vector2 = Vector2(area.size.x / 2.0 - 1.0, area.size.y)
	for left: float in [area.position.x, area.end.x - leaf.x]:
		draw_rect(Rect2(Vector2(left, area.position.y), leaf), STEEL_EDGE.lightened(0.12))
		var pane: Rect2 = Rect2(left + leaf.x / 2.0 - 3.0, area.position.y + 9.0, 6.0, 18.0)
		draw_rect(pane, Color(SIGNAL_LIGHT, 0.55))
	draw_rect(Rect2(area.get_center().x - 12.0, area.position.y - 9.0, 24.0, 3.0), SIGNAL_LIGHT)


func _draw_tunnel(area: Rect2) -> void:
	var bore: Rect2 = area.grow_individual(0.0, -16.0, 0.0, -WALL)
	var timber: Color = Color("#54402f")
	draw_rect(bore, DARKNESS)
	_draw_light(Vector2(bore.get_center().x, bore.position.y + 6.0), bore.end.y, 0.12)
	draw_rect(Rect2(bore.position.x, bore.end.y - 8.0, bore.size.x, 8.0), timber.darkened(0.5))
	draw_rect(Rect2(bore.position, Vector2(bore.size.x, 6.0)), timber)
	for post: float in [bore.position.x + 14.0, bore.end.x - 21.0]:
		draw_rect(Rect2(post, bore.position.y, 7.0, bore.size.y - 5.0), timber)


func _draw_room(room: Dictionary) -> void:
	var kind: String = room["kind"]
	var width: int = room["width"]
	var entry: Dictionary = _grid.KINDS[kind]
	var color: Color = Looks.color(kind, entry)
	var area: Rect2 = VaultView.rect_of_room(room)
	var back: Rect2 = _draw_chamber(area, color.lerp(STEEL, 0.55))
	draw_rect(Rect2(back.position.x, back.end.y - 20.0, back.size.x, 20.0), Color(DARKNESS, 0.22))
	draw_rect(Rect2(back.position.x, back.end.y - 22.0, back.size.x, 2.0), Color(color, 0.7))
	for index: int in width:
		var middle: float = area.position.x + (index + 0.5) * VaultView.CELL.x
		_draw_light(Vector2(middle, area.position.y + WALL + 3.0), area.end.y - WALL, 0.3)
		var place: Rect2 = Rect2(middle - 18.0, back.end.y - 42.0, 36.0, 36.0)
		draw_texture_rect(_icons[kind], place, false, Color(color.lightened(0.55), 0.55))
	_draw_halt(room, area)
	_write(Phrases.of(entry), back.position + Vector2(0.0, 14.0), back.size.x, LAMP)
	_draw_signs(room, area)


## A room that has stopped is dark, and shows what it lacks.
func _draw_halt(room: Dictionary, area: Rect2) -> void:
	var icon: Texture2D = REPAIR_ICON if room["down_hours"] > 0.0 else null
	icon = _lack_icons[room["lacks"]] if "lacks" in room else icon
	if icon or not room["is_wanted"]:
		draw_rect(area.grow(-WALL), Color(DARKNESS, 0.78 if icon else 0.45))
	if icon:
		var place: Rect2 = Rect2(area.get_center() - Vector2(18.0, 10.0), Vector2(36.0, 36.0))
		draw_texture_rect(icon, place, false, WARNING)
	if "lacks" in room:
		var middle: Vector2 = area.get_center() + Vector2(0.0, 8.0)
		draw_line(middle - Vector2(17.0, 17.0), middle + Vector2(17.0, 17.0), WARNING, 3.0, true)


## Chevrons for the level on the left, and on the right a dot for each job: full where it is taken.
func _draw_signs(room: Dictionary, area: Rect2) -> void:
	var level: int = room["level"]
	var jobs: int = room["jobs"]
	var crew: Array = room["crew"]
	for index: int in level if level > 1 else 0:
		var tip: Vector2 = area.position + Vector2(13.0, 20.0 + 7.0 * index)
		draw_polyline([tip + Vector2(-5, 5), tip, tip + Vector2(5, 5)], LAMP, 2.0, true)
	for index: int in mini(jobs, 6):
		var dot: Vector2 = Vector2(area.end.x - 13.0, area.position.y + 24.0 + 10.0 * index)
		if index < crew.size():
			draw_circle(dot, 3.8, SIGNAL_LIGHT, true, -1.0, true)
		else:
			draw_circle(dot, 3.2, WARNING, false, 1.2, true)


## Draws a box seen from the front, and returns its back wall.
func _draw_chamber(area: Rect2, color: Color) -> Rect2:
	var front: Rect2 = area.grow(-WALL)
	var back: Rect2 = front.grow_individual(-DEPTH.x, -DEPTH.y, -DEPTH.x, -DEPTH.y)
	draw_rect(area, STEEL)
	draw_rect(area.grow(-0.5), STEEL_EDGE, false)
	var outer: PackedVector2Array = _corners(front)
	var inner: PackedVector2Array = _corners(back)
	var shades: Array[float] = [0.55, 0.3, 0.45, 0.3]
	for side: int in 4:
		var next: int = (side + 1) % 4
		var face: PackedVector2Array = [outer[side], outer[next], inner[next], inner[side]]
		draw_colored_polygon(face, color.darkened(shades[side]))
	draw_rect(back, color)
	return back


func _draw_light(lamp: Vector2, floor_y: float, strength: float) -> void:
	var near: Color = Color(LAMP, strength)
	var far: Color = Color(LAMP, 0.0)
	var cone: PackedVector2Array = [
		lamp + Vector2(-16.0, 0.0),
		lamp + Vector2(16.0, 0.0),
		Vector2(lamp.x + 62.0, floor_y),
		Vector2(lamp.x - 62.0, floor_y),
	]
	draw_polygon(cone, [near, near, far, far])
	draw_rect(Rect2(lamp - Vector2(16.0, 2.0), Vector2(32.0, 3.0)), LAMP)


## Centres [param text] in [param width], shrinking and then cutting it if it is too long.
func _write(text: String, at: Vector2, width: float, color: Color) -> void:
	var font: Font = ThemeDB.fallback_font
	var natural: float = font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, TEXT_SIZE).x
	var size: int = clampi(floori(TEXT_SIZE * width / (natural + 2.0)), 11, TEXT_SIZE)
	var line: TextLine = TextLine.new()
	line.add_string(text, font, size)
	line.width = width
	line.alignment = HORIZONTAL_ALIGNMENT_CENTER
	var corner: Vector2 = at - Vector2(0.0, line.get_line_ascent())
	line.draw_outline(get_canvas_item(), corner, 4, Color(DARKNESS, 0.6), _sharpness)
	line.draw(get_canvas_item(), corner, color, _sharpness)


func _corners(area: Rect2) -> PackedVector2Array:
	var top_right: Vector2 = Vector2(area.end.x, area.position.y)
	return [area.position, top_right, area.end, Vector2(area.position.x, area.end.y)]

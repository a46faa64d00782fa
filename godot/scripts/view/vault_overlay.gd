class_name VaultOverlay
extends Node2D
## Colours the vault by the [OverlayChoice], and writes the value in each cell or room.

## Over the people and the rooms' frames, and under their signs.
const LAYER: int = 3
const TEXT: Color = Color("#fff3d6")
const CHANGE: Color = Color("#7df0d8")
const PLATE: Color = Color(0.055, 0.067, 0.11, 0.7)
## Where in a cell the baseline of its value is. The badge of a stopped room is above it.
const BASELINE: float = 80.0

## How much of a room the colour hides, and how much of the rock.
@export_range(0.0, 1.0) var room_opacity: float = 0.68
@export_range(0.0, 1.0) var rock_opacity: float = 0.58
## The least and the most size of a value. It grows as the view zooms out, to stay readable.
@export var text_sizes: Vector2i = Vector2i(16, 40)
## The size on screen that it keeps meanwhile.
@export_range(6.0, 30.0, 1.0, "suffix:px") var screen_text_size: float = 15.0
## The least time between two readings of the model while time runs.
@export_range(0.0, 2.0, 0.05, "suffix:s") var period: float = 0.5
## The signs of a room that harms people, and of one that a field slows.
@export var harm_picture: Texture2D = preload("res://godot/art/world/marks/harm.svg")
@export var slowed_picture: Texture2D = preload("res://godot/art/world/marks/slowed.svg")
## The stripes around a room that harms people. They are one cell long.
@export var hazard_picture: Texture2D = preload("res://godot/art/world/marks/hazard.svg")

## What is shown now.
var patches: Array[Patch] = []
var harmful: Array[RoomReport] = []
var slowed: Array[RoomReport] = []

var _grid: VaultGrid
var _choice: OverlayChoice
var _frame: WorldFrame
var _scale: OverlayScale
var _lettering: Lettering = Lettering.new()
var _command: Dictionary = {}
var _is_stale: bool = false
var _since_reading: float = 0.0
var _drawn_for: Array = []


## A cell or a room, with its value.
class Patch:
	var cell: Vector2i
	var width: int = 1
	var value: float
	## What the previewed command would add to it.
	var change: int = 0
	var is_room: bool = true


func _ready() -> void:
	z_index = LAYER
	Atlas.adopt(self)
	hide()


func _process(delta: float) -> void:
	if not visible:
		return
	_since_reading += delta
	if _is_stale and _since_reading >= period:
		_read()
	var view: Array = [_frame.cells, _text_size(), Atlas.painted_scale]
	if view != _drawn_for:
		_drawn_for = view
		queue_redraw()


func _draw() -> void:
	var size: int = _text_size()
	for patch: Patch in patches:
		if _frame.cells.intersects(Rect2i(patch.cell, Vector2i(patch.width, 1))):
			_draw_patch(patch, size)
	for room: RoomReport in slowed:
		_draw_sign(slowed_picture, Cells.rect_of_room(room), size, true)
	for room: RoomReport in harmful:
		_draw_hazard(room)
		_draw_sign(harm_picture, Cells.rect_of_room(room), size, false)
	_lettering.draw_on(self)


func show_vault(grid: VaultGrid, choice: OverlayChoice, frame: WorldFrame) -> void:
	_grid = grid
	_choice = choice
	_frame = frame
	choice.changed.connect(_read)
	grid.changed.connect(_read)
	grid.topics_changed.connect(_on_topics_changed)


## Shows a field as [param command] would leave it. An empty command shows it as it is.
func preview(command: Dictionary) -> void:
	if command != _command:
		_command = command
		if _choice.is_field():
			_read()


## What makes up the value at [param cell], or an empty string if it has none.
func explain(cell: Vector2i) -> String:
	if _choice.is_field():
		return FieldText.terms(_grid, _choice.id, cell, _choice.is_worst)
	if _choice.id != OverlayChoice.EFFICIENCY or not Reports.room_at(_grid, cell):
		return ""
	var today: SumReport = Reports.room_report(_grid, cell).efficiency
	return Explanation.text(tr("Efficiency today"), today, "%")


func _on_topics_changed(topics: PackedStringArray) -> void:
	_is_stale = _is_stale or TopicCode.FIGURES in topics or TopicCode.LAYOUT in topics


func _read() -> void:
	_is_stale = false
	_since_reading = 0.0
	patches = []
	harmful = []
	slowed = []
	visible = _choice.is_available()
	if not visible:
		return
	_scale = OverlayScale.new(_grid, _choice.id)
	if _choice.is_field():
		_read_field()
	else:
		_read_rooms()
	queue_redraw()


func _read_field() -> void:
	var before: FieldReport = Reports.fields(_grid, _choice.is_worst)[_choice.id]
	var field: FieldReport = before
	if _command:
		field = Reports.fields_after(_grid, _command, _choice.is_worst).get(_choice.id, before)
	var columns: int = _grid.size().x
	var values: Array[int] = field.values
	var old_values: Array[int] = before.values
	for index: int in values.size():
		var patch: Patch = Patch.new()
		patch.cell = Vector2i(index % columns, floori(float(index) / columns))
		patch.value = values[index]
		patch.change = values[index] - old_values[index]
		patch.is_room = not _grid.room_at(patch.cell).is_empty()
		patches.append(patch)
	harmful = field.harmful
	slowed = field.slowed


func _read_rooms() -> void:
	for room: RoomOverlayReport in Reports.room_overlays(_grid):
		var patch: Patch = Patch.new()
		patch.cell = room.cell
		patch.width = room.width
		match _choice.id:
			OverlayChoice.EFFICIENCY:
				patch.value = room.worst_efficiency if _choice.is_worst else room.efficiency
			OverlayChoice.RISK:
				patch.value = room.risk
			OverlayChoice.MOOD:
				if not room.has_mood:
					continue
				patch.value = room.mood
		patches.append(patch)


func _text_size() -> int:
	var wanted: int = snappedi(screen_text_size / _frame.zoom, 2)
	return clampi(wanted, text_sizes.x, text_sizes.y)


func _draw_patch(patch: Patch, size: int) -> void:
	var area: Rect2 = Cells.rect_of(patch.cell, patch.width)
	var opacity: float = room_opacity if patch.is_room else rock_opacity
	draw_texture_rect(Atlas.solid(), area, false, Color(_scale.color_of(patch.value), opacity))
	var text: String = _scale.text_of(patch.value)
	var change: String = " " + Phrases.signed(patch.change) if patch.change else ""
	var width: float = _lettering.width_of(text + change, size)
	var at: Vector2 = Vector2(area.get_center().x - width / 2.0, area.position.y + BASELINE)
	var plate: Rect2 = Rect2(at.x, at.y - size * 0.75, width, size * 0.75).grow(size * 0.17)
	draw_texture_rect(Atlas.solid(), plate, false, PLATE)
	_lettering.add(text, at, size, TEXT if patch.is_room else TEXT.darkened(0.25))
	if change:
		_lettering.add(change, at + Vector2(_lettering.width_of(text, size), 0.0), size, CHANGE)


func _draw_hazard(room: RoomReport) -> void:
	var thickness: float = hazard_picture.get_height()
	for step: int in room.width:
		var area: Rect2 = Cells.rect_of(room.cell + Vector2i(step, 0))
		for top: float in [area.position.y, area.end.y - thickness]:
			draw_texture(hazard_picture, Vector2(area.position.x, top))


## Draws a sign in the bottom left corner of a room, or in the bottom right one.
func _draw_sign(picture: Texture2D, area: Rect2, size: int, is_right: bool) -> void:
	var side: float = minf(size * 1.4, 36.0)
	var left: float = area.end.x - side - Shell.FRAME if is_right else area.position.x + Shell.FRAME
	var top: float = area.position.y + BASELINE + Shell.FRAME - side
	draw_texture_rect(picture, Rect2(left, top, side, side), false)

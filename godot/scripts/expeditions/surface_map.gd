class_name SurfaceMap
extends Control
## The valley's picture with the door, the roads, the neighbours' land, and a marker for each place.

signal chosen(place: String)

const ROAD_STEPS: int = 24
const BORDER_STEPS: int = 48
## A caption's outlined letters are slow to draw for the first time.
const MARKERS_A_FRAME: int = 3

@export var picture: DPITexture
@export var door_icon: Texture2D
@export var marker_scene: PackedScene
## Where the door is, in percent of the picture's size, like a place's [code]at[/code].
@export var door_at: Vector2 = Vector2(7.0, 42.0)
## How far a neighbour's land reaches around its place, also in percent.
@export var land_reach: Vector2 = Vector2(9.5, 14.0)
## How far a road bends, as a share of its length.
@export_range(0.0, 0.5) var bend: float = 0.12
## On a picture narrower than this the markers are small, and have no names.
@export var roomy_from: float = 640.0
@export var road_color: Color = Color("ffdf8a")
@export var unknown_color: Color = Color("c5cadb60")
@export var ink_color: Color = Color("1b1a2e")

var markers: Dictionary[String, PlaceMarker] = {}

var _grid: VaultGrid
var _states: Dictionary[String, LocationReport] = {}

@onready var _painting: Texture2D = Painting.of(picture)


func _ready() -> void:
	resized.connect(_lay_out)
	_painting.changed.connect(queue_redraw)


func _draw() -> void:
	var area: Rect2 = _area()
	if _states.is_empty() or not area.has_area():
		return
	draw_texture_rect(_painting, area, false)
	var places: Dictionary[String, LocationData] = ExpeditionText.places(_grid)
	for id: String in places:
		if places[id].has_faction:
			_draw_land(_point_of(id), places[id].faction)
	for id: String in places:
		if not places[id].after:
			_draw_road(_point(door_at), _point_of(id), true)
		for earlier: String in places[id].after:
			_draw_road(_point_of(earlier), _point_of(id), _has_won(earlier))
	_draw_icon(door_icon, _point(door_at), area.size.x * 0.055)


func aspect() -> float:
	return _painting.get_size().aspect()


func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	_states = {}
	var ids: Array = ExpeditionText.places(grid).keys()
	if ids == markers.keys():
		return
	for old: PlaceMarker in markers.values():
		old.free()
	markers.clear()
	for id: String in ids:
		markers[id] = marker_scene.instantiate()
		markers[id].name = id
		markers[id].pressed.connect(chosen.emit.bind(id))
		add_child(markers[id])
	# The engine's own focus search skips some markers, so left and right are linked by hand.
	ids.sort_custom(func(a: String, b: String) -> bool: return _at(a).x < _at(b).x)
	for at: int in range(1, ids.size()):
		markers[ids[at]].focus_neighbor_left = markers[ids[at - 1]].get_path()
		markers[ids[at - 1]].focus_neighbor_right = markers[ids[at]].get_path()


func refresh(place: String, pacer: Pacer) -> void:
	pacer.add_alone(_read)
	for first: int in range(0, markers.size(), MARKERS_A_FRAME):
		pacer.add_alone(
			_show_markers.bind(markers.keys().slice(first, first + MARKERS_A_FRAME), place)
		)


func _read() -> void:
	_states = Reports.places(_grid)
	queue_redraw()


func _show_markers(ids: Array, chosen_id: String) -> void:
	for id: String in ids:
		markers[id].show_place(_grid, id, _states[id], id == chosen_id)
		markers[id].stand_at(_point_of(id), _area().size.x >= roomy_from)


func _lay_out() -> void:
	for id: String in markers:
		markers[id].stand_at(_point_of(id), _area().size.x >= roomy_from)
	queue_redraw()


func _has_won(id: String) -> bool:
	return _states[id].wins > 0


func _area() -> Rect2:
	var width: float = minf(size.x, size.y * aspect())
	var extent: Vector2 = Vector2(width, width / aspect()).floor()
	return Rect2(((size - extent) / 2.0).floor(), extent)


func _at(id: String) -> Vector2:
	var at: Array[int] = ExpeditionText.places(_grid)[id].at
	return Vector2(at[0], at[1])


func _point(percent: Vector2) -> Vector2:
	return _area().position + _area().size * percent / 100.0


func _point_of(id: String) -> Vector2:
	return _point(_at(id))


func _draw_road(from: Vector2, to: Vector2, is_known: bool) -> void:
	var pull: Vector2 = (to - from).orthogonal() * bend
	var points: PackedVector2Array = []
	for step: int in ROAD_STEPS + 1:
		var along: float = float(step) / ROAD_STEPS
		points.append(from.lerp(to, along) + pull * sin(along * TAU) * 0.5)
	if is_known:
		Strokes.line(self, points, ink_color, 4.5)
		Strokes.line(self, points, road_color, 2.0)
	else:
		Strokes.segments(self, points.slice(1), unknown_color, 1.5)


func _draw_land(middle: Vector2, faction: String) -> void:
	var entry: FactionData = Reports.data(_grid).factions[faction]
	var color: Color = Looks.color_of(faction, entry.color)
	var reach: Vector2 = _area().size * land_reach / 100.0
	var border: PackedVector2Array = []
	for step: int in BORDER_STEPS:
		var turn: float = TAU * step / BORDER_STEPS
		var swell: float = 1.0 + 0.07 * sin(turn * 3.0 + faction.length())
		border.append(middle + Vector2.from_angle(turn) * reach * swell)
	draw_colored_polygon(border, Color(color, 0.13))
	Strokes.segments(self, border, Color(color, 0.85), 1.2)
	_draw_icon(Looks.icon("factions", faction), border[-4], _area().size.x * 0.034)


func _draw_icon(icon: Texture2D, middle: Vector2, side: float) -> void:
	draw_texture_rect(icon, Rect2(middle, Vector2.ZERO).grow(side / 2.0), false)

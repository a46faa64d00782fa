@tool
class_name Landscape
extends Node2D
## All of the world but rooms and people: the sky, the ruins, the entrance, the rock and the shaft.

## How far past the screen's edge the land is kept ready, so that a moving camera finds no gap.
const MARGIN: float = 80.0
## How far below the ground the surface's pictures reach.
const SURFACE_DEPTH: float = 40.0

## The tint for whoever stands outside, at the hour last shown.
var daylight: Color = Color.WHITE

var _grid: VaultGrid
var _seconds: float = 0.0

@onready var _sky: SkyView = %Sky
@onready var _surface: Node2D = %Surface
@onready var _entrance: Entrance = %Entrance
@onready var _underground: Underground = %Underground
@onready var _friezes: Array[Node] = find_children("*", "Frieze")


func _ready() -> void:
	# In the editor it may be the scene that is being edited, and must then stay as it was saved.
	set_process(not Engine.is_editor_hint())
	if not Engine.is_editor_hint():
		_wake()


# The view is followed here, since a window can be resized while the game is paused.
func _process(_delta: float) -> void:
	var view: Rect2 = get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	show_area(view.grow(MARGIN), Motion.is_reduced())


func show_area(view: Rect2, is_still: bool) -> void:
	_underground.show_area(view)
	_sky.visible = view.position.y < LandPlan.GROUND + SURFACE_DEPTH
	_surface.visible = _sky.visible
	if not _sky.visible:
		return
	view.position -= _surface.position
	var pan: float = 0.0 if is_still else view.get_center().x
	var seconds: float = 0.0 if is_still else _seconds
	_sky.show_area(view, pan)
	for frieze: Frieze in _friezes:
		frieze.show_area(view, pan, seconds)
	_entrance.animate(seconds)


func show_vault(grid: VaultGrid) -> void:
	if _grid:
		_grid.changed.disconnect(_survey)
	elif Engine.is_editor_hint():
		_wake()
	_grid = grid
	grid.changed.connect(_survey)
	_survey()


## [param hour] is from 0 to 24. [param seconds] is animation time, which stops in a pause.
func show_time(hour: float, seconds: float) -> void:
	_entrance.advance(maxf(seconds - _seconds, 0.0))
	_seconds = seconds
	if _sky.visible and _sky.show_hour(hour):
		daylight = _sky.daylight
		var ground: Node2D = %Ground
		ground.modulate = daylight
		_entrance.show_light(daylight, _sky.darkness)


## The door shuts by itself, [member Entrance.open_time] after the last call.
func open_door() -> void:
	_entrance.open()


func _wake() -> void:
	Atlas.adopt(self)
	for frieze: Frieze in _friezes:
		frieze.take_over()
	show_time(12.0, 0.0)


func _survey() -> void:
	var plan: LandPlan = LandPlan.new(_grid)
	_surface.position = Vector2((plan.shaft + 0.5) * LandPlan.CELL.x, LandPlan.GROUND)
	_sky.position = _surface.position
	_underground.show_plan(plan)

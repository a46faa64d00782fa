@tool
class_name VaultWorld
extends Node2D
## The picture of a vault: its land, rooms and people. It takes no input and marks nothing.

## How much faster than life things move at the game's higher speeds.
@export_range(1.0, 10.0) var most_haste: float = 1.6
## Without them, only the floors are numbered.
@export var shows_signs: bool = true

var stage: WorldFrame = WorldFrame.new()

var _grid: VaultGrid
var _clock: GameClock
var _time: VaultClock
var _ticks_per_second: float

@onready var rooms: VaultRooms = %Rooms
@onready var crowd: Crowd = %Crowd
@onready var incident: VaultIncident = %Incident
@onready var lift: Lift = %Lift
@onready var effects: Effects = %Effects
@onready var _landscape: Landscape = %Landscape
@onready var _signs: VaultSigns = %Signs
@onready var _incident_signs: IncidentSigns = %OutbreakSigns
@onready var _takings: Takings = %Takings


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_keep_time(delta)
	_look_around()
	_advance()


func show_vault(grid: VaultGrid, clock: GameClock) -> void:
	_grid = grid
	_clock = clock
	_time = VaultClock.of(grid)
	_ticks_per_second = Reports.data(grid).rules.time.ticks_per_second
	_signs.is_bare = not shows_signs
	_landscape.show_vault(grid)
	rooms.show_vault(grid, stage)
	incident.show_vault(grid, stage)
	crowd.show_vault(grid, stage)
	crowd.door_used.connect(_landscape.open_door)
	lift.show_vault(grid, stage)
	effects.show_vault(grid, stage)
	_signs.show_vault(grid, stage)
	_incident_signs.show_vault(stage)
	_takings.show_vault(grid, stage)
	set_process(true)


## Draws [param cells] of a vault once, and then rests.
func show_still(grid: VaultGrid, cells: Rect2i) -> void:
	show_vault(grid, null)
	set_process(false)
	stage.cells = cells
	stage.view = Rect2(
		Vector2(cells.position) * WorldFrame.CELL, Vector2(cells.size) * WorldFrame.CELL
	)
	_landscape.show_area(stage.view, true)
	_advance()


func _advance() -> void:
	var date: DateReport = Reports.date(_grid)
	var hour: float = date.hour + date.minute / 60.0
	_landscape.show_time(hour, stage.seconds)
	rooms.show_hour(hour)
	rooms.advance()
	incident.daylight = _landscape.daylight
	incident.advance()
	crowd.daylight = _landscape.daylight
	crowd.advance()
	lift.advance()
	effects.advance()
	_signs.advance()
	_incident_signs.advance()
	if shows_signs:
		_takings.advance()


func _keep_time(delta: float) -> void:
	var tick: float = _time.tick() + _clock.fraction
	stage.delta = delta
	stage.fraction = _clock.fraction
	# A load can turn time back.
	stage.ticks = absf(tick - stage.tick)
	stage.step = minf(stage.ticks / _ticks_per_second, delta * most_haste)
	stage.seconds += stage.step
	stage.frame += 1
	stage.is_motion_reduced = Motion.is_reduced()
	stage.tick = tick


func _look_around() -> void:
	var to_screen: Transform2D = get_global_transform_with_canvas()
	stage.view = to_screen.affine_inverse() * get_viewport_rect()
	stage.zoom = to_screen.get_scale().x
	stage.turns = clampi(roundi(1.5 / pow(stage.zoom, 1.4)), 1, 5)
	var first: Vector2i = (stage.view.position / WorldFrame.CELL).floor()
	stage.cells = Rect2i(first, Vector2i((stage.view.end / WorldFrame.CELL).ceil()) - first)
	Atlas.sharpen(stage.zoom * get_viewport().get_final_transform().get_scale().x)

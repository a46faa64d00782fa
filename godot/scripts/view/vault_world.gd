@tool
class_name VaultWorld
extends Node2D
## The picture of a vault: its land, rooms and people. It takes no input and marks nothing.

## The landscape's grid or great project may have changed size.
signal surveyed

## The most that animations speed up when the game runs at a higher speed.
@export_range(1.0, 10.0) var most_haste: float = 1.6
## If this is off, the floors' numbers are the only signs that are drawn.
@export var shows_signs: bool = true

var frame: WorldFrame = WorldFrame.new()
## While a camera sequence plays, things move although time stands still, and there are no signs.
var is_staged: bool = false:
	set(value):
		is_staged = value
		_signs.shows_only_floors = value or not shows_signs
		_signs.queue_redraw()
		for signs: Node2D in [_incident_signs, _takings, speech]:
			signs.modulate.a = 0.0 if value else 1.0

var _grid: VaultGrid
var _clock: GameClock
var _time: VaultClock
var _ticks_per_second: float
## The hour whose light is shown. It takes turns, since changing the light is slow.
var _hour: float = 12.0

@onready var landscape: Landscape = %Landscape
@onready var rooms: VaultRooms = %Rooms
@onready var crowd: Crowd = %Crowd
@onready var incident: VaultIncident = %Incident
@onready var lift: Lift = %Lift
@onready var effects: Effects = %Effects
@onready var climate: RoomClimate = %Climate
@onready var speech: Speech = %Speech
@onready var _law_pictures: LawPictures = %LawPictures
@onready var _lining: Lining = %Lining
@onready var _breath: Breath = %Breath
@onready var _signs: VaultSigns = %Signs
@onready var _incident_signs: IncidentSigns = %OutbreakSigns
@onready var _takings: Takings = %Takings


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_update_time(delta)
	_update_view()
	_advance()


func show_vault(grid: VaultGrid, clock: GameClock) -> void:
	_grid = grid
	_clock = clock
	_time = VaultClock.of(grid)
	_ticks_per_second = Reports.data(grid).rules.time.ticks_per_second
	_signs.shows_only_floors = not shows_signs
	grid.changed.connect(_on_changed)
	_fit_landscape()
	_show_land()
	grid.happened.connect(_on_happened)
	rooms.show_vault(grid, frame)
	_law_pictures.show_vault(grid, frame)
	incident.show_vault(grid, frame)
	crowd.show_vault(grid, frame)
	crowd.door_used.connect(func() -> void: landscape.open_door())
	lift.show_vault(grid, frame)
	_lining.show_vault(grid, frame)
	climate.show_vault(grid, frame)
	_breath.show_vault(frame)
	effects.show_vault(grid, frame)
	_signs.show_vault(grid, frame)
	_incident_signs.show_vault(frame)
	_takings.show_vault(grid, frame)
	speech.show_vault(grid, frame)
	set_process(true)


## Draws [param cells] of a vault once, with no animation.
func show_still(grid: VaultGrid, cells: Rect2i) -> void:
	show_vault(grid, null)
	set_process(false)
	frame.cells = cells
	frame.view = Rect2(
		Vector2(cells.position) * WorldFrame.CELL, Vector2(cells.size) * WorldFrame.CELL
	)
	landscape.show_area(frame.view, true)
	_advance()


## Puts the scenario's own landscape in place, and returns whether that is a new one.
func _fit_landscape() -> bool:
	var path: String = Landscape.scene_for(_grid)
	if path == landscape.scene_file_path:
		return false
	landscape.free()
	landscape = (load(path) as PackedScene).instantiate()
	landscape.name = &"Landscape"
	add_child(landscape)
	move_child(landscape, 0)
	landscape.owner = self
	landscape.unique_name_in_owner = true
	return true


func _show_land() -> void:
	landscape.surveyed.connect(surveyed.emit)
	landscape.show_vault(_grid)


# A loaded save may be of another scenario.
func _on_changed() -> void:
	if _fit_landscape():
		_show_land()


func _on_happened(fields: Dictionary) -> void:
	var event: VaultEvent = VaultEvent.new(fields)
	# The landscape reads the hour of a win itself, and must not be given an earlier one afterwards.
	if event.type in [VaultEvent.NEW_HOUR, VaultEvent.WON]:
		_read_hour()
	frame.happened.emit(event)


func _read_hour() -> void:
	var date: DateReport = Reports.date(_grid)
	_hour = date.hour + date.minute / 60.0


func _advance() -> void:
	if frame.is_turn(0):
		_read_hour()
	landscape.show_time(_hour, frame.seconds)
	rooms.show_hour(_hour)
	rooms.advance()
	incident.daylight = landscape.daylight
	incident.advance()
	crowd.daylight = landscape.daylight
	crowd.advance()
	lift.advance()
	climate.advance()
	_breath.advance()
	effects.advance()
	_signs.advance()
	_incident_signs.advance()
	if shows_signs:
		_takings.advance()
		speech.advance()


func _update_time(delta: float) -> void:
	var tick: float = _time.tick() + _clock.fraction
	frame.delta = delta
	frame.fraction = _clock.fraction
	# Loading a save can set the clock back.
	frame.ticks = absf(tick - frame.tick)
	frame.animation_delta = minf(frame.ticks / _ticks_per_second, delta * most_haste)
	if is_staged:
		frame.animation_delta = delta
	frame.seconds += frame.animation_delta
	frame.number += 1
	frame.is_motion_reduced = Motion.is_reduced()
	frame.tick = tick


func _update_view() -> void:
	var to_screen: Transform2D = get_global_transform_with_canvas()
	frame.view = to_screen.affine_inverse() * get_viewport_rect()
	frame.zoom = to_screen.get_scale().x
	frame.update_interval = clampi(roundi(2.2 / pow(frame.zoom, 1.5)), 1, 8)
	var first: Vector2i = (frame.view.position / WorldFrame.CELL).floor()
	frame.cells = Rect2i(first, Vector2i((frame.view.end / WorldFrame.CELL).ceil()) - first)
	Atlas.sharpen(frame.zoom * get_viewport().get_final_transform().get_scale().x)

class_name Ambience
extends Node2D
## Plays the looping sounds of what is in view: the nearest rooms, the weather, the lift and an
## incident.

## How many loops are heard at once, beside a storm and an incident.
const VOICES: int = 3
const PERIOD: float = 0.5
## How far a room is heard from the middle of the view, in the view's widths or heights.
const REACH: float = 1.0 / 1.8

@export var world: VaultWorld
@export_range(0.0, 2.0) var volume: float = 1.0
## Seconds from silence to full volume.
@export var fade_time: float = 0.8
## How many times farther than a room a storm or an incident is heard.
@export_range(1.0, 4.0) var carry: float = 2.0
## How loud an incident stays, however far the camera goes.
@export_range(0.0, 1.0) var far_incident: float = 0.15
## The share of an incident's sound that a bulkhead lets through.
@export_range(0.0, 1.0) var sealed_share: float = 0.4

## The loops that should be heard, and how loud, from 0 to 1.
var mix: Dictionary[String, float] = {}

var _grid: VaultGrid
var _players: Dictionary[String, AudioStreamPlayer2D] = {}
var _positions: Dictionary[String, Vector2] = {}
var _until_update: float = 0.0


func _process(delta: float) -> void:
	_until_update -= delta
	if _grid and _until_update <= 0.0:
		_until_update = PERIOD
		if mix.is_empty():
			_update_mix()
		else:
			SlowWork.add(_update_mix)
	for loop: String in _players.keys():
		var player: AudioStreamPlayer2D = _players[loop]
		var wanted: float = mix[loop] * volume if loop in mix else 0.0
		player.volume_linear = move_toward(player.volume_linear, wanted, delta / fade_time)
		if loop in mix:
			player.position = player.position.lerp(_positions[loop], minf(delta * 4.0, 1.0))
		elif player.volume_linear < 0.001:
			_players.erase(loop)
			player.queue_free()


func _exit_tree() -> void:
	# Leaving the tree only pauses them, and a paused sound is a leak on quitting.
	for player: AudioStreamPlayer2D in _players.values():
		player.stop()


func follow(grid: VaultGrid) -> void:
	_grid = grid


func _update_mix() -> void:
	var middle: Vector2 = world.frame.view.get_center()
	mix.clear()
	# The player is in the ruins, where the vault can't be heard.
	if Sounds.music == SoundService.RUINS_MUSIC:
		return
	for room: RoomView in world.rooms.on_screen:
		if room.scene.is_working:
			_hear(room.kind, middle.clamp(room.area.position, room.area.end))
	var sky: Vector2 = Vector2(middle.x, minf(middle.y, WorldFrame.GROUND))
	var storm: String = _storm()
	if not storm:
		_hear("surface", sky)
	if world.lift.is_moving:
		_hear("lift", Vector2(world.lift.cars[0].lane, middle.y))
	var loops: Array[String] = mix.keys()
	loops.sort_custom(func(a: String, b: String) -> bool: return mix[a] > mix[b])
	for loop: String in loops.slice(VOICES):
		mix.erase(loop)
	if storm:
		_add_source("weather/" + storm, sky, _loudness(sky, REACH * carry))
	_hear_incident()
	for loop: String in mix:
		if loop not in _players:
			_start(loop)


func _storm() -> String:
	var surface: SurfaceReport = Reports.surface(_grid)
	if Weather.is_thaw(_grid, surface):
		return ""
	return "long_winter" if surface.long_winter > 0 and not surface.has_storm else surface.storm


func _hear_incident() -> void:
	var incident: IncidentReport = world.incident.report
	if not incident:
		return
	var view: Rect2 = world.frame.view
	for affected: AffectedRoomReport in incident.outbreaks:
		if affected.hours_to_come > 0.0:
			continue
		var area: Rect2 = (
			Cells.rect_of_room(affected.room) if affected.room else Cells.rect_of(affected.cell)
		)
		var at: Vector2 = view.get_center().clamp(area.position, area.end)
		var loudness: float = maxf(_loudness(at, REACH * carry), far_incident)
		loudness *= sealed_share if affected.is_sealed else 1.0
		_add_source("incidents/%s" % incident.kind, at.clamp(view.position, view.end), loudness)


func _hear(loop: String, at: Vector2) -> void:
	_add_source(loop, at, _loudness(at, REACH))


func _loudness(at: Vector2, reach: float) -> float:
	var view: Rect2 = world.frame.view
	var nearness: float = 1.0 - ((at - view.get_center()) / view.size).length() / reach
	return nearness * absf(nearness) * clampf(world.frame.zoom / 1.6, 0.3, 1.0)


## Each loop has one audio player, which stands at the loudest of the loop's sources.
func _add_source(loop: String, at: Vector2, loudness: float) -> void:
	if loudness > (mix[loop] if loop in mix else 0.01):
		mix[loop] = loudness
		_positions[loop] = at


func _start(loop: String) -> void:
	var player: AudioStreamPlayer2D = AudioStreamPlayer2D.new()
	var file: String = "ambience/" + loop
	var own: AudioStream = Sounds.stream(file)
	player.stream = own if own else Sounds.stream(file.get_base_dir().path_join("default"))
	player.bus = &"SFX"
	# The position only pans the sound. The volume comes from the mix.
	player.attenuation = 0.0
	player.max_distance = 100000.0
	player.position = _positions[loop]
	player.volume_linear = 0.0
	add_child(player)
	player.play()
	_players[loop] = player

class_name Ambience
extends Node2D
## The hum of what the camera looks at: the nearest rooms, the wind above and the lift.

## How many loops are heard at once.
const VOICES: int = 3
const PERIOD: float = 0.5

@export var world: VaultWorld
@export_range(0.0, 2.0) var volume: float = 1.0
## Seconds from silence to full volume.
@export var fade_time: float = 0.8

## The loops that should be heard, and how loud, from 0 to 1.
var mix: Dictionary[String, float] = {}

var _players: Dictionary[String, AudioStreamPlayer2D] = {}
var _places: Dictionary[String, Vector2] = {}
var _until_listening: float = 0.0


func _process(delta: float) -> void:
	_until_listening -= delta
	if _until_listening <= 0.0:
		_until_listening = PERIOD
		_listen()
	for loop: String in _players.keys():
		var player: AudioStreamPlayer2D = _players[loop]
		var wanted: float = mix[loop] * volume if loop in mix else 0.0
		player.volume_linear = move_toward(player.volume_linear, wanted, delta / fade_time)
		if loop in mix:
			player.position = player.position.lerp(_places[loop], minf(delta * 4.0, 1.0))
		elif player.volume_linear < 0.001:
			_players.erase(loop)
			player.queue_free()


func _exit_tree() -> void:
	# Leaving the tree only pauses them, and a paused sound is a leak on quitting.
	for player: AudioStreamPlayer2D in _players.values():
		player.stop()


func _listen() -> void:
	var middle: Vector2 = world.stage.view.get_center()
	mix.clear()
	for room: ShownRoom in world.rooms.on_screen:
		if room.scene.is_working:
			_hear(str(room.state["kind"]), middle.clamp(room.area.position, room.area.end))
	_hear("surface", Vector2(middle.x, minf(middle.y, Stage.GROUND)))
	if world.lift.is_moving:
		_hear("lift", Vector2(world.lift.cars[0].lane, middle.y))
	var loops: Array[String] = mix.keys()
	loops.sort_custom(func(a: String, b: String) -> bool: return mix[a] > mix[b])
	for index: int in loops.size():
		if index >= VOICES:
			mix.erase(loops[index])
		elif loops[index] not in _players:
			_start(loops[index])


func _hear(loop: String, at: Vector2) -> void:
	var view: Rect2 = world.stage.view
	var nearness: float = 1.0 - ((at - view.get_center()) / view.size).length() * 1.8
	var loudness: float = nearness * absf(nearness) * clampf(world.stage.zoom / 1.6, 0.3, 1.0)
	if loudness > (mix[loop] if loop in mix else 0.01):
		mix[loop] = loudness
		_places[loop] = at


func _start(loop: String) -> void:
	var player: AudioStreamPlayer2D = AudioStreamPlayer2D.new()
	var own: AudioStream = Sounds.stream("ambience/" + loop)
	player.stream = own if own else Sounds.stream("ambience/default")
	player.bus = &"SFX"
	# Its place only pans it.
	player.attenuation = 0.0
	player.max_distance = 100000.0
	player.position = _places[loop]
	player.volume_linear = 0.0
	add_child(player)
	player.play()
	_players[loop] = player

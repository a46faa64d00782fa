class_name SoundService
extends Node
## The [code]Sounds[/code] autoload: music, and effects by the names of their files. Each button
## and each [Overlay] gets its sounds from here, with no wiring.

const RUINS_MUSIC: String = "ruins"
const FOLDER: String = "res://godot/audio"
const VOICES: int = 8
## A sound is not repeated within this many milliseconds, since that would only make it louder.
const REPEAT_MSEC: int = 90
const CEILING_DB: float = -1.0
const FADE_SECONDS: float = 1.2
## The longest wait for the mixer to release its sounds on quitting.
const MAX_QUIT_WAIT_MSEC: int = 1000
## Effects that are tunes, by priority, highest first. Two at once would clash, so they share one
## player.
const TUNES: Array[String] = [
	"defeat",
	"act_begins",
	"test_begins",
	"test_passed",
	"catastrophe",
	"incident",
	"ruins_end",
	"stage",
	"death",
	"neighbour_fell",
	"funeral",
	"all_clear",
	"long_winter",
	"alarm",
	"homecoming",
	"demand",
	"question",
	"breaking_point",
	"law",
	"leave",
	"discovery",
	"pact",
	"stance",
	"revive",
	"level_up",
	"objective",
	"unlock",
	"trader",
	"birth",
	"high_point",
	"wish",
	"alert",
	"season",
]
## For this share of its length, a tune blocks those of no higher priority. The rest is its echo.
const TUNE_HOLD: float = 0.7

## The name of the piece that plays.
var music: String = ""
## The piece that plays, or during an interlude the piece that will resume after it.
var lasting_music: String = ""

var _voices: Array[AudioStreamPlayer] = []
var _tune: AudioStreamPlayer
var _tune_rank: int = 0
var _piece: AudioStreamPlayer
var _streams: Dictionary[String, AudioStream] = {}
var _played_at: Dictionary[String, int] = {}


func _enter_tree() -> void:
	get_tree().node_added.connect(_on_node_added)


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	# In the bus layout, any effect makes the editor's first start fail to find it (godot#117362).
	var limiter: AudioEffectHardLimiter = AudioEffectHardLimiter.new()
	limiter.ceiling_db = CEILING_DB
	AudioServer.add_bus_effect(0, limiter)
	for index: int in VOICES:
		_voices.append(_add_player(&"SFX"))
	_tune = _add_player(&"SFX")


func _exit_tree() -> void:
	for player: AudioStreamPlayer in get_children():
		player.stop()
	# The mixer releases a sound at its next step. Quitting before that makes the engine report a
	# leak.
	var deadline: int = Time.get_ticks_msec() + MAX_QUIT_WAIT_MSEC
	var steps: int = 0
	while _played_at or music:
		var before: float = AudioServer.get_time_since_last_mix()
		OS.delay_msec(2)
		steps += int(AudioServer.get_time_since_last_mix() < before)
		# The first step seen may have begun before the sounds were stopped.
		if steps == 2 or Time.get_ticks_msec() > deadline:
			break


## [param file] is like [code]sfx/click[/code]. A sound that a designer has removed is null.
## A file named [param id], in a folder of the sound's name, takes its place.
func stream(file: String, id: String = "") -> AudioStream:
	if id and stream(file.path_join(id)):
		return stream(file.path_join(id))
	if file not in _streams:
		var path: String = FOLDER.path_join(file + ".ogg")
		_streams[file] = load(path) if ResourceLoader.exists(path) else null
	return _streams[file]


## Looks for each sound afresh. The music starts again if its file is now another.
func forget() -> void:
	_streams.clear()
	if _piece and music == lasting_music and _piece.stream != stream("music/" + music):
		_piece.stream = stream("music/" + music)
		_piece.play()


## Plays an effect, and returns false if it was skipped. For [param id], see [method stream].
func play(effect: String, volume: float = 1.0, id: String = "") -> bool:
	var now: int = Time.get_ticks_msec()
	if effect in _played_at and now - _played_at[effect] < REPEAT_MSEC:
		return false
	var voice: AudioStreamPlayer = _take_tune(effect) if effect in TUNES else _take_voice()
	if not voice:
		return false
	_played_at[effect] = now
	voice.stream = stream("sfx/" + effect, id)
	voice.volume_linear = volume
	voice.play()
	return true


## Fades from one piece to another. The piece that already plays goes on.
func play_music(piece: String, id: String = "") -> void:
	if piece == music:
		return
	music = piece
	lasting_music = piece
	var fade: Tween = create_tween().set_parallel()
	if _piece:
		fade.tween_property(_piece, "volume_linear", 0.0, FADE_SECONDS)
		fade.finished.connect(_piece.queue_free)
	_piece = _add_player(&"Music")
	_piece.stream = stream("music/" + piece, id)
	_piece.volume_linear = 0.0
	_piece.play()
	fade.tween_property(_piece, "volume_linear", 1.0, FADE_SECONDS)


## Plays a piece that doesn't loop, and then goes back to the music that it broke into.
func play_interlude(piece: String, id: String = "") -> void:
	var before: String = music
	if piece == before or not stream("music/" + piece, id):
		return
	play_music(piece, id)
	lasting_music = before
	_piece.finished.connect(_on_interlude_finished.bind(_piece, before))


func _take_voice() -> AudioStreamPlayer:
	# If every player is busy, the one that started first is reused.
	var free: int = _voices.find_custom(
		func(one: AudioStreamPlayer) -> bool: return not one.playing
	)
	var voice: AudioStreamPlayer = _voices.pop_at(maxi(free, 0))
	_voices.append(voice)
	return voice


func _take_tune(effect: String) -> AudioStreamPlayer:
	var rank: int = TUNES.find(effect)
	if _tune.playing and rank >= _tune_rank:
		if _tune.get_playback_position() < _tune.stream.get_length() * TUNE_HOLD:
			return null
	_tune_rank = rank
	return _tune


func _add_player(bus: StringName) -> AudioStreamPlayer:
	var player: AudioStreamPlayer = AudioStreamPlayer.new()
	player.bus = bus
	add_child(player)
	return player


func _on_interlude_finished(player: AudioStreamPlayer, before: String) -> void:
	# It may end while it fades out under another piece.
	if player == _piece:
		play_music(before)


func _on_node_added(node: Node) -> void:
	if node is not Control or node.has_meta(&"has_sounds"):
		return
	node.set_meta(&"has_sounds", true)
	if node is BaseButton:
		(node as BaseButton).pressed.connect(play.bind("click"))
		(node as BaseButton).focus_entered.connect(_on_focus_entered)
	elif node is Slider:
		(node as Slider).drag_ended.connect(play.bind("click").unbind(1))
	elif node is Overlay:
		(node as Overlay).visibility_changed.connect(_on_overlay_shown.bind(node))


func _on_focus_entered() -> void:
	# The focus that the game starts with is not the player's doing.
	if Engine.get_process_frames() > 0:
		play("focus")


func _on_overlay_shown(overlay: Overlay) -> void:
	if overlay.is_node_ready():
		play("open" if overlay.is_visible_in_tree() else "close")

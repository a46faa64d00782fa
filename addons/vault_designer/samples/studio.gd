@tool
extends Node
## Keeps a hidden copy of the game running, which takes pictures of screens. The two talk through
## files in a temporary folder, and `photographer.gd` is the other end.

## The picture of the last scene that was asked for, or null if the game failed.
signal answered(picture: Image)

const PHOTOGRAPHER: String = "res://addons/vault_designer/samples/photographer.tscn"
## With this feature tag, `project.godot` hides the window, and keeps the game away from the
## designer's own settings, saves and mods.
const FEATURE: String = "sample"
const FEATURES_VARIABLE: String = "GODOT_EDITOR_CUSTOM_FEATURES"
const SCENE: String = "screen.scn"
## It is written last, and holds the scene's real path.
const REQUEST: String = "request.txt"
const PICTURE: String = "picture.png"
## Seconds after which a screen is taken to have hung.
const PATIENCE: float = 60.0

var _folder: DirAccess
var _process_id: int = 0
var _next: PackedScene
var _next_path: String
var _is_waiting: bool = false
var _waited: float = 0.0
## Whether the game was started for the picture that is awaited.
var _is_fresh: bool = false


func _exit_tree() -> void:
	stop()


func _process(delta: float) -> void:
	if not _is_waiting:
		if _next:
			_send()
		return
	_waited += delta
	if _folder.file_exists(PICTURE):
		var picture: Image = Image.load_from_file(_path_of(PICTURE))
		picture.generate_mipmaps()
		_folder.remove(PICTURE)
		_is_waiting = false
		if not _next:
			answered.emit(picture)
	# The game quits when it has been idle for a while, perhaps just as it was asked.
	elif not _is_running() and not _is_fresh and _folder.file_exists(REQUEST):
		_start()
	elif not _is_running() or _waited > PATIENCE:
		stop()
		answered.emit(null)


## `scene` is the scene at `path` with its unsaved edits.
func ask(scene: PackedScene, path: String) -> void:
	_next = scene
	_next_path = path


func stop() -> void:
	if _is_running():
		OS.kill(_process_id)
	_process_id = 0
	_is_waiting = false
	_next = null
	_folder = null


func _send() -> void:
	if not _folder:
		_folder = DirAccess.create_temp("gworld-sample")
	var scene: PackedScene = _next
	_next = null
	if not _folder or ResourceSaver.save(scene, _path_of(SCENE)) != OK:
		answered.emit(null)
		return
	FileAccess.open(_path_of(REQUEST + ".new"), FileAccess.WRITE).store_string(_next_path)
	_folder.rename(REQUEST + ".new", REQUEST)
	_is_waiting = true
	_waited = 0.0
	_is_fresh = false


func _start() -> void:
	var arguments: PackedStringArray = [
		"--path",
		ProjectSettings.globalize_path("res://"),
		"--no-header",
		"--audio-driver",
		"Dummy",
		"--rendering-method",
		RenderingServer.get_current_rendering_method(),
		"--rendering-driver",
		RenderingServer.get_current_rendering_driver_name(),
		"--resolution",
		"1x1",
		"--position",
		"-10000,-10000",
		PHOTOGRAPHER,
		"--",
		_folder.get_current_dir(),
		TranslationServer.get_locale(),
	]
	var features: String = OS.get_environment(FEATURES_VARIABLE)
	OS.set_environment(FEATURES_VARIABLE, FEATURE)
	_process_id = OS.create_process(OS.get_executable_path(), arguments)
	OS.set_environment(FEATURES_VARIABLE, features)
	_is_fresh = true


func _is_running() -> bool:
	if _process_id > 0 and not OS.is_process_running(_process_id):
		_process_id = 0
	return _process_id > 0


func _path_of(file: String) -> String:
	return _folder.get_current_dir().path_join(file)

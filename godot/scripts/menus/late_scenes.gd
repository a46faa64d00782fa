class_name LateScenes
extends Node
## Loads the scenes of its sibling [InstancePlaceholder]s on another thread, once the screen is up.
##
## Two threads that compile the same scripts can fail or hang. So it loads one scene at a time, and
## [method finish] must come before the main thread loads a script or a scene.

signal loaded

## Loading waits for this many frames, so that it does not slow the first ones.
const DELAY_FRAMES: int = 2
## The engine reports a load as done just before its thread lets go of it. Ending the last request
## in between leaks the load, so wait this long first.
const RELEASE_WAIT_MSEC: int = 5

var _waiting: Array[String] = []
var _loading: String = ""
var _scenes: Dictionary[String, PackedScene] = {}
var _frames: int = 0


func _ready() -> void:
	for sibling: Node in get_parent().get_children():
		if sibling is InstancePlaceholder:
			_waiting.append((sibling as InstancePlaceholder).get_instance_path())


func _process(_delta: float) -> void:
	_frames += 1
	if _frames <= DELAY_FRAMES or _is_busy():
		return
	_collect()
	if _waiting:
		_loading = _waiting.pop_front()
		# Twice, so that one request can wait for the load, and the other outlast its thread.
		ResourceLoader.load_threaded_request(_loading)
		ResourceLoader.load_threaded_request(_loading)
	else:
		finish()


func _exit_tree() -> void:
	_collect()


## Waits for the other thread, and loads what is left on this one.
func finish() -> void:
	if not is_processing():
		return
	set_process(false)
	_collect()
	for path: String in _waiting:
		_scenes[path] = load(path)
	loaded.emit()


## Returns the sibling named [param title], and first instantiates it if it is still a placeholder.
func sibling_named(title: String) -> Node:
	finish()
	var sibling: Node = get_parent().get_node(title)
	var placeholder: InstancePlaceholder = sibling as InstancePlaceholder
	if not placeholder:
		return sibling
	return placeholder.create_instance(true, _scenes[placeholder.get_instance_path()])


func _is_busy() -> bool:
	return (
		_loading != ""
		and (
			ResourceLoader.load_threaded_get_status(_loading)
			== ResourceLoader.THREAD_LOAD_IN_PROGRESS
		)
	)


func _collect() -> void:
	if _loading:
		# Only the engine's own wait serves what the other thread may need from this one.
		_scenes[_loading] = ResourceLoader.load_threaded_get(_loading)
		OS.delay_msec(RELEASE_WAIT_MSEC)
		ResourceLoader.load_threaded_get(_loading)
		_loading = ""

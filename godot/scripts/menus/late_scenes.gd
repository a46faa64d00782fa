class_name LateScenes
extends Node
## Loads the scenes of its sibling [InstancePlaceholder]s on another thread, once the screen is up.
##
## Two threads that compile the same scripts can fail or hang. So it loads one scene at a time, and
## [method finish] must come before the main thread loads a script or a scene.

signal loaded

## The first frames have the processor to themselves.
const QUIET_FRAMES: int = 2
## A load is called done a moment before its thread lets go of it. Taken in between, it leaks.
const PARTING_MSEC: int = 5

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
	if _frames <= QUIET_FRAMES or _is_busy():
		return
	_collect()
	if _waiting:
		_loading = _waiting.pop_front()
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


## The sibling named [param title], which takes its placeholder's place if it hasn't yet.
func place(title: String) -> Node:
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
		while _is_busy():
			OS.delay_msec(1)
		OS.delay_msec(PARTING_MSEC)
		_scenes[_loading] = ResourceLoader.load_threaded_get(_loading)
		_loading = ""

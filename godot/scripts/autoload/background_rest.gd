class_name BackgroundRest
extends Node
## Spares the processor while the game is minimised or behind another window.

## Godot shortens a frame of more than eight physics steps, so with fewer frames time would lag.
const FRAMES_A_SECOND: int = 8
## Only one frame in so many is drawn. With none, an uncovered window could stay blank.
const FRAMES_A_PICTURE: int = 24

var is_resting: bool = false

## A window that never had the focus, as on a display with no window manager, hasn't been left.
var _has_had_focus: bool = false
var _frame_cap: int = 0
var _frames: int = 0


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	set_process(false)
	for change: Signal in [get_window().focus_entered, get_window().focus_exited]:
		change.connect(func() -> void: _has_had_focus = true)


func _process(_delta: float) -> void:
	_frames += 1
	RenderingServer.render_loop_enabled = _frames % FRAMES_A_PICTURE == 0


func _notification(what: int) -> void:
	# Deferred, since the tree is busy passing the notification on.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_rest.call_deferred(false)
	elif what == NOTIFICATION_APPLICATION_FOCUS_OUT and _has_had_focus:
		# A designer watches the game from the editor.
		var is_watched: bool = EngineDebugger.is_active() or DisplayServer.get_name() == "headless"
		_rest.call_deferred(not is_watched)


func _rest(is_on: bool) -> void:
	if is_on == is_resting:
		return
	is_resting = is_on
	if is_on:
		_frame_cap = Engine.max_fps
	Engine.max_fps = FRAMES_A_SECOND if is_on else _frame_cap
	_frames = 0
	set_process(is_on)
	RenderingServer.render_loop_enabled = true
	# This stops a cartridge as well as the vault, and leaves `paused` to the pause menu.
	var stops: bool = is_on and GameSettings.get_value("stop_in_background")
	get_tree().root.process_mode = PROCESS_MODE_DISABLED if stops else PROCESS_MODE_PAUSABLE

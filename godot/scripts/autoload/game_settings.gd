class_name GameSettingsService
extends SettingsService
## The [code]GameSettings[/code] autoload. The Rust base class reads, applies and writes settings.

## The player may have moved or resized the window, and the settings have followed.
signal window_noted

## The actions that can be rebound, with the message ids of their labels.
const ACTION_LABELS: Dictionary[String, String] = {
	"move_left": "Cursor or view left",
	"move_right": "Cursor or view right",
	"move_up": "Cursor or view up",
	"move_down": "Cursor or view down",
	"zoom_in": "Zoom in",
	"zoom_out": "Zoom out",
	"interact": "Build or select",
	"next_panel": "Next panel",
	"next_tool": "Next tool",
	"previous_tool": "Previous tool",
	"next_category": "Next tab of rooms",
	"demolish": "Demolish",
	"undo": "Undo",
	"redo": "Redo",
	"roster": "Dwellers",
	"staff": "Staff everyone",
	"graphs": "Graphs",
	"overlay": "Next overlay",
	"overlay_day": "Overlay: now or the worst day",
	"campaign": "Headquarters",
	"expeditions": "Expeditions",
	"first_alert": "Go to the first alert",
	"help": "Reference",
	"stop_time": "Stop or start time",
	"speed_1": "Normal speed",
	"speed_2": "Fast",
	"speed_3": "Fastest",
	"pause": "Pause",
}
## These keys choose the rooms of the bottom bar's tab, unless they are bound to an action.
const KIND_KEYS: Array[Key] = [KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9]
## A window that is being dragged is noted once it has been still for so many seconds.
const SETTLING_TIME: float = 0.5

var background: BackgroundRest = BackgroundRest.new()

var _settling: Timer = Timer.new()


func _ready() -> void:
	add_child(background)
	_settling.one_shot = true
	_settling.process_mode = Node.PROCESS_MODE_ALWAYS
	_settling.timeout.connect(note_window)
	_settling.timeout.connect(window_noted.emit)
	add_child(_settling)
	read()
	get_window().size_changed.connect(_on_window_changed)


func _exit_tree() -> void:
	if not _settling.is_stopped():
		note_window()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_POSITION_CHANGED:
		_on_window_changed()


## Reads the file and applies it, with the languages that there are now.
func read() -> void:
	open(PackedStringArray(ACTION_LABELS.keys()))


func _on_window_changed() -> void:
	if _settling.is_inside_tree():
		_settling.start(SETTLING_TIME)

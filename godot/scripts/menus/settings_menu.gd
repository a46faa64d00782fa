class_name SettingsMenu
extends Overlay
## Screen, sound, controls and time. A change applies at once.

const WINDOW_MODES: Dictionary[String, String] = {
	"windowed": "In a window",
	"fullscreen": "Full screen",
	"exclusive": "Exclusive full screen",
}
## What a kind of news can do to time.
const REACTIONS: Dictionary[String, String] = {
	"nothing": "Keep the speed", "slow": "Slow to 1×", "stop": "Stop time"
}
## The resolution that suits the screen.
const AUTO: String = "auto"
const RESOLUTIONS: Array[Vector2i] = [
	Vector2i(1024, 600),
	Vector2i(1280, 720),
	Vector2i(1366, 768),
	Vector2i(1600, 900),
	Vector2i(1920, 1080),
	Vector2i(2560, 1080),
	Vector2i(2560, 1440),
	Vector2i(3840, 2160),
]
const FRAME_CAPS: Array[int] = [0, 30, 60, 120, 144, 240]
const SCALES: Array[float] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5]
## These can leave the player unable to see the game, so they go back unless confirmed.
const RISKY: Array[String] = ["window_mode", "resolution"]

## How long an unconfirmed change of the window lasts.
@export var trial_seconds: int = 15

var _seconds_left: int = 0

@onready var _settings: GameSettingsService = get_node("/root/GameSettings")
@onready var _tabs: TabContainer = %Tabs
@onready var _switches: Dictionary[String, CheckButton] = {
	"vsync": %VSync,
	"reduced_motion": %ReducedMotion,
	"open_all": %OpenAll,
	"stop_in_background": %StopInBackground,
}
@onready var _rejected: Label = %Rejected
@onready var _countdown: Timer = %Countdown
@onready var _dialog: Dialog = %Dialog
@onready var _choices: Dictionary[String, OptionButton] = {
	"window_mode": %WindowMode,
	"resolution": %Resolution,
	"frame_cap": %FrameCap,
	"ui_scale": %Scale,
	"language": %Language,
}
@onready var _reactions: Dictionary[String, OptionButton] = {
	"on_incident": %OnIncident,
	"on_catastrophe": %OnCatastrophe,
	"on_death": %OnDeath,
	"on_decision": %OnDecision,
	"on_milestone": %OnMilestone,
	"on_visitor": %OnVisitor,
	"on_result": %OnResult,
}


func _ready() -> void:
	first_focus = _tabs.get_tab_bar()
	_choices.merge(_reactions)
	for setting: String in _choices:
		_choices[setting].item_selected.connect(_on_item_selected.bind(setting))
	for setting: String in _switches:
		_switches[setting].toggled.connect(_on_switch_toggled.bind(setting))
	_settings.changed.connect(_refresh)
	_settings.window_noted.connect(_refresh)
	visibility_changed.connect(_refresh)
	_refresh()
	if Sample.is_wanted_by(self):
		open()


func open() -> void:
	# The window may have been resized only a moment ago.
	_settings.note_window()
	for index: int in _tabs.get_tab_count():
		var page: ScrollContainer = _tabs.get_tab_control(index)
		page.scroll_vertical = 0
	super()


# It refreshes only while shown, so that a vault opens sooner.
func _refresh() -> void:
	if not visible:
		return
	var screen: Vector2i = DisplayServer.screen_get_size()
	var fits: Callable = func(size_of: Vector2i) -> bool: return size_of.min(screen) == size_of
	_fill(
		"window_mode", WINDOW_MODES.keys(), func(id: String) -> String: return tr(WINDOW_MODES[id])
	)
	_fill("resolution", [AUTO] + RESOLUTIONS.filter(fits), _resolution_label)
	_fill(
		"frame_cap",
		FRAME_CAPS,
		func(cap: int) -> String: return str(cap) if cap else tr("No limit")
	)
	_fill("ui_scale", SCALES, func(factor: float) -> String: return "%d%%" % roundi(factor * 100.0))
	_fill("language", Array(_settings.languages()), Phrases.language)
	for setting: String in _reactions:
		_fill(setting, REACTIONS.keys(), func(id: String) -> String: return tr(REACTIONS[id]))
	_choices["resolution"].disabled = _settings.get_value("window_mode") != "windowed"
	for setting: String in _switches:
		var is_on: bool = _settings.get_value(setting)
		_switches[setting].set_pressed_no_signal(is_on)
	_rejected.visible = not _settings.rejected.is_empty()
	_rejected.text = (
		tr("Not understood in settings.cfg, and skipped: %s") % ", ".join(_settings.rejected)
	)


func _fill(setting: String, offered: Array, label: Callable) -> void:
	var current: Variant = _settings.get_value(setting)
	var values: Array = offered.duplicate()
	# A value that was typed into the file is offered too.
	if current not in values:
		var is_before: Callable = func(value: Variant) -> bool:
			return value is String or value < current
		values.insert(values.filter(is_before).size(), current)
	var list: OptionButton = _choices[setting]
	list.item_count = values.size()
	for index: int in values.size():
		list.set_item_text(index, str(label.call(values[index])))
		list.set_item_metadata(index, values[index])
	list.select(values.find(current))


func _resolution_label(value: Variant) -> String:
	if value is String:
		return tr("To suit the screen")
	var resolution: Vector2i = value
	return "%d × %d" % [resolution.x, resolution.y]


func _on_item_selected(index: int, setting: String) -> void:
	var value: Variant = _choices[setting].get_item_metadata(index)
	if setting not in RISKY:
		_report(_settings.set_value(setting, value))
		return
	if setting == "resolution":
		_settings.try_value("maximized", false)
	_settings.try_value(setting, value)
	if await _confirms_window():
		_report(_settings.keep())
	else:
		_settings.revert()


func _confirms_window() -> bool:
	_seconds_left = trial_seconds
	_countdown.start()
	var keeps: bool = await _dialog.confirms(tr("Keep this window?"), _countdown_text(), tr("Keep"))
	_countdown.stop()
	return keeps


func _countdown_text() -> String:
	var text: String = tr_n(
		"The old one returns in %d second.", "The old one returns in %d seconds.", _seconds_left
	)
	return text % _seconds_left


func _on_countdown_timeout() -> void:
	_seconds_left -= 1
	_dialog.set_text(_countdown_text())
	if _seconds_left <= 0:
		_dialog.close()


func _on_switch_toggled(is_on: bool, setting: String) -> void:
	_report(_settings.set_value(setting, is_on))


func _on_reset_pressed() -> void:
	var text: String = tr("Every setting goes back to how it was at first.")
	match await _dialog.ask(tr("Reset the settings?"), text, tr("Reset all"), tr("Controls only")):
		Dialog.Answer.CONFIRM:
			_report(_settings.reset())
		Dialog.Answer.OTHER:
			_report(_settings.reset_keys())


func _report(code: String) -> void:
	if code:
		var title: String = tr("Could not save the settings")
		_dialog.tell(title, Phrases.failure(code), _settings.last_error)

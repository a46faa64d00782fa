class_name CartridgePlayer
extends Overlay
## A running cartridge, with its log. Every key goes to the cartridge, except Ctrl with Q, L or F5,
## and Ctrl+D while degrees are on offer.

signal record_set

const DEGREES_BUTTON: JoyButton = JOY_BUTTON_LEFT_SHOULDER

var _path: String = ""
var _controls: CartridgeControls
var _is_starting: bool = false
var _is_pointed_at: bool = false
var _wants_cursor: bool = true
var _is_full_screen: bool = false
## Whether the cartridge's close handler is running.
var _is_asking: bool = false
## The window as the player had it, before the cartridge asked for the full screen.
var _own_mode: Window.Mode = Window.MODE_WINDOWED

@onready var screen: CartridgeScreen = %Screen
@onready var pane: CartridgeLog = %Log
@onready var _title: Label = %Title
@onready var _leave: Button = %Leave
@onready var _show_log: Button = %ShowLog
@onready var _degrees: Button = %Degrees
@onready var _end: Control = %End
@onready var _outcome: Label = %Outcome
@onready var _cause: Label = %Cause
@onready var _again: Button = %Again
@onready var _post: ScorePost = %Post


func _ready() -> void:
	_controls = CartridgeControls.new(screen)
	screen.gui_input.connect(_controls.take_pointer)
	screen.mouse_entered.connect(_set_pointed_at.bind(true))
	screen.mouse_exited.connect(_set_pointed_at.bind(false))
	_post.answered.connect(screen.answer)
	Devices.follow(self, _label_buttons)
	if Sample.is_wanted_by(self):
		var entries: Array[CartridgeReport] = TerminalReports.list()
		if entries:
			play(entries[0])


func _process(delta: float) -> void:
	super(delta)
	if _is_starting:
		restart()
	elif screen.is_running():
		_controls.repeat(delta)
		_apply_frame(TerminalReports.tick(screen, delta))


func _exit_tree() -> void:
	super()
	_set_pointed_at(false)
	_set_full_screen(false)


func _notification(what: int) -> void:
	# A key that is released while the game is unfocused or paused sends no event, so release all
	# now.
	if what in [NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_PAUSED] and _controls:
		_controls.let_go()
		_set_pointed_at(false)


func _input(event: InputEvent) -> void:
	super(event)
	if not is_visible_in_tree():
		return
	# The viewport is fetched first, since a command may take this node out of the tree.
	var viewport: Viewport = get_viewport()
	if _take_command(event) or (screen.is_running() and _controls.take(event)):
		viewport.set_input_as_handled()


func play(entry: CartridgeReport) -> void:
	if visible and is_in_group(OPEN_GROUP):
		return
	_path = entry.path
	_title.text = entry.title
	# Whoever plays their own cartridge is likely to be writing it.
	_show_log.button_pressed = entry.is_own
	_label_buttons()
	_set_ended(false)
	Sounds.play_music("")
	open()
	# It starts in the next frame, since the screen has no size until its containers are laid out.
	_is_starting = true


## Reads the cartridge afresh, and starts it.
func restart() -> void:
	_is_starting = false
	if not is_visible_in_tree():
		return
	_post.cancel_request()
	_controls.let_go()
	pane.erase()
	_set_ended(false)
	_set_asking(false)
	screen.grab_focus()
	_apply_frame(TerminalReports.start(screen, _path))


## Leaves, unless the cartridge has a close handler, which may ask the player first.
func eject() -> void:
	if not screen.is_running():
		close()
		return
	_set_asking(true)
	screen.send({"type": "close"})
	_apply_frame(TerminalReports.tick(screen, 0.0))


func close() -> void:
	_post.cancel_request()
	screen.stop()
	_set_full_screen(false)
	_set_pointed_at(false)
	super()


func _take_command(event: InputEvent) -> bool:
	var key: InputEventKey = event as InputEventKey
	var button: InputEventJoypadButton = event as InputEventJoypadButton
	if not event.is_pressed():
		return false
	if button and button.button_index == JOY_BUTTON_BACK:
		eject()
		return true
	if button and button.button_index == DEGREES_BUTTON:
		var is_offered: bool = _degrees.visible and not Typing.is_open()
		if is_offered:
			_use_degrees()
		return is_offered
	if not key or not DeviceService.is_command(key):
		return false
	var commands: Dictionary[Key, Callable] = {KEY_Q: eject, KEY_F5: restart, KEY_L: _switch_log}
	if _degrees.visible:
		commands[KEY_D] = _use_degrees
	var code: Key = key.keycode if key.keycode in commands else key.physical_keycode
	if code in commands and not key.echo:
		commands[code].call()
	return code in commands


func _switch_log() -> void:
	_show_log.button_pressed = not _show_log.button_pressed


func _use_degrees() -> void:
	var mistake: String = CartridgeShelf.use_degrees(_path)
	if mistake:
		screen.stop()
		_set_full_screen(false)
		_show_end(mistake)
	else:
		restart()


func _set_full_screen(is_wanted: bool) -> void:
	if is_wanted == _is_full_screen:
		return
	_is_full_screen = is_wanted
	if is_wanted:
		_own_mode = get_window().mode
	if _own_mode not in [Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN]:
		get_window().mode = Window.MODE_FULLSCREEN if is_wanted else _own_mode


func _apply_frame(report: FrameReport) -> void:
	for line: LogLineReport in report.log:
		pane.add(line)
		if line.kind == LogKindCode.ERROR:
			_show_log.button_pressed = true
	if report.has_title:
		_title.text = report.title
	pane.pairs = screen.pairs()
	_degrees.visible = screen.has_hinted_angles()
	_set_full_screen(screen.wants_full_screen())
	_wants_cursor = report.cursor or report.stop != null
	_fit_cursor()
	if report.post:
		_post.send(report.post.url, report.post.form)
	if report.record:
		record_set.emit()
	if report.stop and _is_asking and not report.stop.error:
		close()
	elif report.stop:
		_show_end(report.stop.error)
	_set_asking(screen.is_running() and screen.is_closing())


func _show_end(error: String) -> void:
	_outcome.text = tr("An error stopped the cartridge") if error else tr("The game has ended")
	_cause.text = error
	_cause.visible = error != ""
	_set_ended(true)
	_again.grab_focus()
	if error:
		Sounds.play("refuse")


func _set_ended(has_ended: bool) -> void:
	_end.visible = has_ended
	# After the end, a focusable screen would take the focus from the end card's buttons.
	screen.focus_mode = FOCUS_NONE if has_ended else FOCUS_ALL


func _set_asking(is_asking: bool) -> void:
	if is_asking != _is_asking:
		_is_asking = is_asking
		_label_buttons()


func _label_buttons() -> void:
	_leave.text = _with_key(tr("Eject now") if _is_asking else tr("Eject"), "Ctrl+Q", "Back")
	_degrees.text = _with_key(tr("Use degrees"), "Ctrl+D", "LB")


func _with_key(words: String, key: String, button: String) -> String:
	if Devices.is_touch():
		return words
	var is_pad: bool = Devices.last == DeviceService.Device.PAD
	return "%s · %s" % [words, tr("%s button") % button if is_pad else key]


func _set_pointed_at(is_pointed_at: bool) -> void:
	_is_pointed_at = is_pointed_at
	_fit_cursor()


func _fit_cursor() -> void:
	var is_hidden: bool = _is_pointed_at and not _wants_cursor
	Input.mouse_mode = Input.MOUSE_MODE_HIDDEN if is_hidden else Input.MOUSE_MODE_VISIBLE

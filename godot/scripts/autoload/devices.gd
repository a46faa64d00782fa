class_name DeviceService
extends Node
## The [code]Devices[/code] autoload. Knows what the player used last, and turns a gamepad's stick
## and d-pad into single steps that repeat, which the engine's lists and focus don't do.

signal changed

enum Device { MOUSE, KEYS, PAD }

const STEPS: Dictionary[String, Vector2i] = {
	"ui_left": Vector2i.LEFT,
	"ui_right": Vector2i.RIGHT,
	"ui_up": Vector2i.UP,
	"ui_down": Vector2i.DOWN,
}
## The vault's keys work in menus too, as these.
const IN_MENUS: Dictionary[String, String] = {
	"move_left": "ui_left",
	"move_right": "ui_right",
	"move_up": "ui_up",
	"move_down": "ui_down",
	"interact": "ui_accept",
}
## The HUD's focused control is in this group. Naming [HudFocus] here would slow the game's start.
const STOP_GROUP: StringName = &"hud_stop"
## How far a stick leans to count.
const LEAN: float = 0.5
## A mouse that moves fewer pixels than this was only nudged.
const NUDGE: float = 2.0

var last: Device = Device.MOUSE:
	set(value):
		if value != last:
			last = value
			changed.emit()
## Whether the pointer is a trackpad's, going by how it last scrolled.
var has_gestures: bool = false:
	set(value):
		if value != has_gestures:
			has_gestures = value
			changed.emit()
## Whether the step that is being delivered comes of a held direction, as a key's echo does.
var is_repeating: bool = false

var _repeater: Repeater = Repeater.new()


## The way that [param event] presses, by the menus' actions; or zero.
static func step_of(event: InputEvent) -> Vector2i:
	for action: String in STEPS:
		if event.is_action_pressed(action, true):
			return STEPS[action]
	return Vector2i.ZERO


## Whether a screen or a text field has the focus.
static func is_in_menu(viewport: Viewport) -> bool:
	var holder: Control = viewport.gui_get_focus_owner()
	return holder and not holder.is_in_group(STOP_GROUP)


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	# Unlike `_input()`, this hears what a popup or another node takes.
	get_window().window_input.connect(_notice)


func _process(delta: float) -> void:
	if _repeater.is_due(delta):
		is_repeating = true
		_step(_repeater.action)
		is_repeating = false


func _input(event: InputEvent) -> void:
	_notice(event)
	var is_pad: bool = event is InputEventJoypadButton or event is InputEventJoypadMotion
	if is_pad and STEPS.keys().any(event.is_action):
		get_viewport().set_input_as_handled()
		_steer()


func _unhandled_key_input(event: InputEvent) -> void:
	if not is_in_menu(get_viewport()) or get_viewport().gui_get_focus_owner() is LineEdit:
		return
	for action: String in IN_MENUS:
		var twin: String = IN_MENUS[action]
		if event.is_action_pressed(action, twin in STEPS) and not event.is_action(twin):
			get_viewport().set_input_as_handled()
			_step.call_deferred(twin)


## Calls [param listener] on each change while [param node] is in the tree. A scene that is being
## replaced lives on outside it until the frame ends.
func follow(node: Node, listener: Callable) -> void:
	changed.connect(listener)
	node.tree_exiting.connect(changed.disconnect.bind(listener), CONNECT_ONE_SHOT)


func is_mouse() -> bool:
	return last == Device.MOUSE


func _notice(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	var click: InputEventMouseButton = event as InputEventMouseButton
	var stick: InputEventJoypadMotion = event as InputEventJoypadMotion
	if event is InputEventGesture:
		has_gestures = true
		last = Device.MOUSE
	elif click or (motion and motion.relative.length() > NUDGE):
		if click and click.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
			has_gestures = false
		last = Device.MOUSE
	elif event is InputEventKey and event.is_pressed():
		last = Device.KEYS
	elif event is InputEventJoypadButton or (stick and absf(stick.axis_value) > LEAN):
		last = Device.PAD


func _steer() -> void:
	if _repeater.is_held():
		return
	var strongest: String = ""
	var most: float = LEAN
	for action: String in STEPS:
		if Input.get_action_raw_strength(action) > most:
			most = Input.get_action_raw_strength(action)
			strongest = action
	_repeater.hold(strongest)
	if strongest:
		_step.call_deferred(strongest)


func _step(action: String) -> void:
	var press: InputEventAction = InputEventAction.new()
	press.action = action
	press.pressed = true
	get_viewport().push_input(press)
	# A button acts when it is let go.
	if action == "ui_accept":
		var release: InputEventAction = InputEventAction.new()
		release.action = action
		get_viewport().push_input(release)

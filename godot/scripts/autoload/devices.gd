class_name DeviceService
extends Node
## The [code]Devices[/code] autoload. Knows what the player used last, and turns a gamepad's stick
## and d-pad into single steps that repeat, which the engine's lists and focus don't do.

signal changed

enum Device { MOUSE, KEYS, PAD, TOUCH }

const STEPS: Dictionary[String, Vector2i] = {
	"ui_left": Vector2i.LEFT,
	"ui_right": Vector2i.RIGHT,
	"ui_up": Vector2i.UP,
	"ui_down": Vector2i.DOWN,
}
## The vault's own direction keys, which the player can rebind.
const MOVES: Dictionary[String, Vector2i] = {
	"move_left": Vector2i.LEFT,
	"move_right": Vector2i.RIGHT,
	"move_up": Vector2i.UP,
	"move_down": Vector2i.DOWN,
}
## The vault's keys work in menus too. This gives the menu action that each stands for.
const IN_MENUS: Dictionary[String, String] = {
	"move_left": "ui_left",
	"move_right": "ui_right",
	"move_up": "ui_up",
	"move_down": "ui_down",
	"interact": "ui_accept",
}
## Actions that still fire with Shift held: it reverses some, is needed to type others, and is often
## held with the rest.
const WITH_SHIFT: Array[String] = [
	"next_tool",
	"next_category",
	"next_panel",
	"undo",
	"zoom_in",
	"zoom_out",
	"move_left",
	"move_right",
	"move_up",
	"move_down",
]
## With [constant STEPS], the actions that do what a pointer would.
const POINTING: Array[String] = [
	"ui_focus_next", "ui_focus_prev", "interact", "next_panel", "next_tool", "first_alert"
]
## The HUD's focused control is in this group. Naming [HudFocus] here would slow the game's start.
const STOP_GROUP: StringName = &"hud_stop"
## The button that each trigger presses, so that it can be bound like any other.
const TRIGGERS: Dictionary[JoyAxis, int] = {
	JOY_AXIS_TRIGGER_LEFT: SettingsService.LEFT_TRIGGER,
	JOY_AXIS_TRIGGER_RIGHT: SettingsService.RIGHT_TRIGGER,
}
## How far a stick must be pushed to count, from 0 to 1.
const STICK_THRESHOLD: float = 0.5
## A mouse that moves fewer pixels than this does not become the device in use.
const MOUSE_THRESHOLD: float = 2.0
## For so many seconds after a finger's event, a mouse's event is taken for its echo.
const TOUCH_ECHO: float = 0.2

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
## Whether the step being sent repeats a held direction, like a key's echo.
var is_repeating: bool = false
## A gamepad is heard by every window, and must act only in the one that the player is using.
var has_focus: bool = true

var _is_modifier_held: bool = false
var _is_sending: bool = false
var _since_touch: float = 0.0
## Whether each trigger is down, by its gamepad and axis.
var _pulled: Dictionary[Vector2i, bool] = {}
var _repeater: Repeater = Repeater.new()


## The direction in which [param event] moves through a menu, or zero.
static func step_of(event: InputEvent) -> Vector2i:
	for action: String in STEPS:
		if event.is_action_pressed(action, true):
			return STEPS[action]
	return Vector2i.ZERO


## 1 if [param event] turns to the next tab, -1 if to the previous one, or else 0.
static func tab_step_of(event: InputEvent) -> int:
	return int(event.is_action_pressed("ui_page_down")) - int(event.is_action_pressed("ui_page_up"))


## Whether it is pressed with Ctrl, or on macOS with Cmd. AltGr, which types letters, comes as Ctrl
## with Alt, and doesn't count.
static func is_command(key: InputEventKey) -> bool:
	return (key.ctrl_pressed or key.is_command_or_control_pressed()) and not key.alt_pressed


## Whether a screen or a text field has the focus.
static func is_in_menu(viewport: Viewport) -> bool:
	var holder: Control = viewport.gui_get_focus_owner()
	return holder and not holder.is_in_group(STOP_GROUP)


func _enter_tree() -> void:
	get_tree().node_added.connect(_on_node_added)


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	# Unlike `_input()`, this hears what a popup or another node takes.
	get_window().window_input.connect(_on_window_input)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN or what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		has_focus = what == NOTIFICATION_APPLICATION_FOCUS_IN
		_repeater.hold("")
		Phrases.layout.clear()


func _process(delta: float) -> void:
	_since_touch += delta
	if _repeater.is_due(delta):
		is_repeating = true
		_step(_repeater.action)
		is_repeating = false


func _input(event: InputEvent) -> void:
	_track_device(event)
	if take_direction(event):
		get_viewport().set_input_as_handled()


# Text fields and buttons have had the key by now, and the game's own shortcuts have not.
func _shortcut_input(event: InputEvent) -> void:
	if event.is_pressed() and is_other_key(event):
		get_viewport().set_input_as_handled()


func _unhandled_key_input(event: InputEvent) -> void:
	if not is_in_menu(get_viewport()) or get_viewport().gui_get_focus_owner() is LineEdit:
		return
	for action: String in IN_MENUS:
		var menu_action: String = IN_MENUS[action]
		if (
			event.is_action_pressed(action, menu_action in STEPS)
			and not event.is_action(menu_action)
		):
			get_viewport().set_input_as_handled()
			_step.call_deferred(menu_action)


## Calls [param listener] on each change while [param node] is in the tree. A scene that is being
## replaced lives on outside it until the frame ends.
func follow(node: Node, listener: Callable) -> void:
	changed.connect(listener)
	node.tree_exiting.connect(changed.disconnect.bind(listener), CONNECT_ONE_SHOT)


## Whether [param event] is an action's key with an extra modifier, such as Ctrl+Z when Z is bound.
## The engine would fire the action, so such events are swallowed.
func is_other_key(event: InputEvent) -> bool:
	var key: InputEventKey = event as InputEventKey
	if not key or not (has_modifier(key) or _is_held(key.shift_pressed, KEY_SHIFT)):
		return false
	var is_meant: Callable = func(action: StringName) -> bool:
		return key.is_action(action, true) or (action in WITH_SHIFT and not has_modifier(key))
	var actions: Array[StringName] = InputMap.get_actions().filter(
		func(action: StringName) -> bool:
			return not action.begins_with("ui_") and key.is_action(action)
	)
	return not actions.is_empty() and not actions.any(is_meant)


## Whether it is pressed with Ctrl, Alt or Cmd.
func has_modifier(key: InputEventKey) -> bool:
	var is_alt: bool = _is_held(key.alt_pressed, KEY_ALT)
	return key.meta_pressed or is_alt or _is_held(key.ctrl_pressed, KEY_CTRL)


## Whether the actions that are held down count. Ask before polling [Input].
func is_listening() -> bool:
	return has_focus and not _is_modifier_held


## Whether the player points at things. A finger counts, since it acts as a mouse.
func is_mouse() -> bool:
	return last == Device.MOUSE or is_touch()


func is_touch() -> bool:
	return last == Device.TOUCH


## Whether [param event] is a mouse's that the engine or the system has made of a finger, such as
## the right click that Windows makes of a long press.
func is_made_by_finger(event: InputEvent) -> bool:
	if event is not InputEventMouse or _is_sending:
		return false
	var is_echo: bool = is_touch() and _since_touch < TOUCH_ECHO
	return is_echo or event.device == InputEvent.DEVICE_ID_EMULATION


## Whether a real keyboard is likely to be at hand.
func has_keys() -> bool:
	return last in [Device.MOUSE, Device.KEYS]


## Whether [param event] is a gamepad's direction, which will then come again as steps.
func take_direction(event: InputEvent) -> bool:
	var is_pad: bool = event is InputEventJoypadButton or event is InputEventJoypadMotion
	if not is_pad or not STEPS.keys().any(event.is_action):
		return false
	_update_held_direction()
	return true


## Sends an event that one device makes in the name of another, so [member last] stays as it is.
func send(event: InputEvent) -> void:
	_is_sending = true
	get_viewport().push_input(event, true)
	_is_sending = false


## Sends a key from the screen, once the event that pressed it has been dealt with.
func send_key(code: Key, is_down: bool, letter: String = "", is_echo: bool = false) -> void:
	var key: InputEventKey = InputEventKey.new()
	key.keycode = code
	key.unicode = letter.unicode_at(0) if letter else 0
	key.pressed = is_down
	key.echo = is_echo
	send.call_deferred(key)


## A modifier that the player has bound to an action is an ordinary key.
func _is_held(is_pressed: bool, modifier: Key) -> bool:
	return is_pressed and not GameSettings.key_owner(modifier)


# This runs before any node gets the event. It blocks gamepad input while the window has no focus,
# but lets releases through, or a button would stick.
func _on_window_input(event: InputEvent) -> void:
	var is_press: bool = event is InputEventJoypadButton and event.is_pressed()
	if not has_focus and (is_press or event is InputEventJoypadMotion):
		get_window().gui_disable_input = true
		get_window().set_deferred("gui_disable_input", false)
	else:
		get_window().gui_disable_input = false
	_track_device(event)
	_press_trigger(event as InputEventJoypadMotion)


func _press_trigger(pull: InputEventJoypadMotion) -> void:
	if not pull or pull.axis not in TRIGGERS:
		return
	var trigger: Vector2i = Vector2i(pull.device, pull.axis)
	var was_down: bool = _pulled.get(trigger, false)
	# It lets go later than it presses, so that a trembling finger presses once.
	_pulled[trigger] = pull.axis_value > STICK_THRESHOLD * (0.5 if was_down else 1.0)
	if _pulled[trigger] != was_down:
		var press: InputEventJoypadButton = InputEventJoypadButton.new()
		press.device = pull.device
		press.button_index = TRIGGERS[pull.axis] as JoyButton
		press.pressed = not was_down
		Input.parse_input_event(press)


func _track_device(event: InputEvent) -> void:
	if _is_sending or is_made_by_finger(event):
		return
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	var click: InputEventMouseButton = event as InputEventMouseButton
	var stick: InputEventJoypadMotion = event as InputEventJoypadMotion
	var key: InputEventKey = event as InputEventKey
	if key or stick:
		_is_modifier_held = key and has_modifier(key)
	if event is InputEventScreenTouch or event is InputEventScreenDrag:
		_since_touch = 0.0
		last = Device.TOUCH
	elif event is InputEventGesture:
		has_gestures = true
		last = Device.MOUSE
	elif click or (motion and motion.relative.length() > MOUSE_THRESHOLD):
		if click and click.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
			has_gestures = false
		last = Device.MOUSE
	elif key and key.pressed and (not is_mouse() or _replaces_pointer(key)):
		last = Device.KEYS
	elif event is InputEventJoypadButton or (stick and absf(stick.axis_value) > STICK_THRESHOLD):
		last = Device.PAD if has_focus else last


# A player with a mouse presses shortcuts too, and scrolls the view with the vault's direction keys.
func _replaces_pointer(key: InputEventKey) -> bool:
	var actions: Array = STEPS.keys() + POINTING
	if is_in_menu(get_viewport()):
		actions += IN_MENUS.keys() + ["ui_accept"]
	return not has_modifier(key) and actions.any(key.is_action)


func _update_held_direction() -> void:
	if _repeater.is_held():
		return
	var strongest: String = ""
	var most: float = STICK_THRESHOLD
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


func _on_node_added(node: Node) -> void:
	var popup: PopupMenu = node as PopupMenu
	if popup and not popup.focus_exited.is_connected(_deafen):
		popup.focus_exited.connect(_deafen.bind(popup))


# A press outside a popup closes it at the end of the frame. If the pointer moves back over it
# sooner, it takes the focus again and releases whatever was pressed, and Godot 4.6 can crash.
func _deafen(popup: PopupMenu) -> void:
	popup.gui_disable_input = true
	popup.set_disable_input.call_deferred(false)

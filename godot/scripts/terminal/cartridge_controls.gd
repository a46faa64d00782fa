class_name CartridgeControls
extends RefCounted
## Turns the engine's input into a cartridge's. A gamepad presses keys.

const PAD_KEYS: Dictionary[JoyButton, String] = {
	JOY_BUTTON_DPAD_LEFT: "LEFT",
	JOY_BUTTON_DPAD_RIGHT: "RIGHT",
	JOY_BUTTON_DPAD_UP: "UP",
	JOY_BUTTON_DPAD_DOWN: "DOWN",
	JOY_BUTTON_A: "SPACE",
	JOY_BUTTON_B: "ESCAPE",
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Z",
	JOY_BUTTON_START: "ENTER",
}
const STICK_KEYS: Dictionary[JoyAxis, Array] = {
	JOY_AXIS_LEFT_X: ["LEFT", "RIGHT"], JOY_AXIS_LEFT_Y: ["UP", "DOWN"]
}
## The cartridge API's names of keys, where they aren't the engine's names in capitals on every
## system: on macOS it calls Alt "Option".
const KEY_NAMES: Dictionary[Key, String] = {
	KEY_CTRL: "CONTROL", KEY_ALT: "ALT", KEY_KP_ENTER: "ENTER"
}
## A held gamepad button repeats like a key, since some cartridges move only on key repeats.
const FIRST_REPEAT: float = 0.35
const NEXT_REPEAT: float = 0.04

var _screen: CartridgeScreen
## The key that each of the gamepad's buttons and axes is holding.
var _held: Dictionary[String, String] = {}
var _until_repeat: float = 0.0


func _init(screen: CartridgeScreen) -> void:
	_screen = screen


## Passes on an event of the keyboard or a gamepad, and returns false for any other.
func take(event: InputEvent) -> bool:
	var key: InputEventKey = event as InputEventKey
	var button: InputEventJoypadButton = event as InputEventJoypadButton
	var stick: InputEventJoypadMotion = event as InputEventJoypadMotion
	if key:
		_take_key(key)
	elif button and button.button_index in PAD_KEYS:
		var pressed: String = PAD_KEYS[button.button_index] if button.pressed else ""
		_hold("button %d" % button.button_index, pressed)
	elif stick and stick.axis in STICK_KEYS:
		var is_leaning: bool = absf(stick.axis_value) > DeviceService.STICK_THRESHOLD
		var way: String = STICK_KEYS[stick.axis][int(stick.axis_value > 0.0)]
		_hold("axis %d" % stick.axis, way if is_leaning else "")
	return key or button or stick


## [param event] is in the screen's own coordinates.
func take_pointer(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var touch: InputEventScreenTouch = event as InputEventScreenTouch
	var drag: InputEventScreenDrag = event as InputEventScreenDrag
	if touch:
		_point(touch.index + 1, touch.position, "down" if touch.pressed else "up")
	elif drag:
		_point(drag.index + 1, drag.position, "move")
	elif event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	elif event is InputEventMouseMotion:
		_point(0, (event as InputEventMouseMotion).position, "move")
	elif click and click.button_index == MOUSE_BUTTON_LEFT:
		_point(0, click.position, "down" if click.pressed else "up")
	elif click and click.button_index == MOUSE_BUTTON_RIGHT and click.pressed:
		_point(0, click.position, "right")


func repeat(delta: float) -> void:
	_until_repeat -= delta
	if _until_repeat <= 0.0:
		_until_repeat = NEXT_REPEAT
		for key: String in _held.values():
			_press(key, true, true)


func let_go() -> void:
	_held.clear()
	_screen.send({"type": "blur"})


func _take_key(key: InputEventKey) -> void:
	# With Num Lock off, the pad's keys are arrows.
	var is_on_pad: bool = (
		key.physical_keycode >= KEY_KP_MULTIPLY and key.physical_keycode <= KEY_KP_9
	)
	var code: Key = key.keycode if is_on_pad or not key.physical_keycode else key.physical_keycode
	if code == KEY_META and OS.has_feature("macos"):
		code = KEY_CTRL
	var typed: String = char(key.unicode) if key.unicode >= KEY_SPACE else ""
	var named: String = KEY_NAMES.get(code, OS.get_keycode_string(code).to_upper())
	_press(named, key.pressed, key.echo, typed)
	if typed and key.pressed and not DeviceService.is_command(key):
		_screen.send({"type": "text", "text": typed})


func _hold(source: String, key: String) -> void:
	var before: String = _held.get(source, "")
	if key == before:
		return
	_held.erase(source)
	if before and before not in _held.values():
		_press(before, false)
	if key:
		_held[source] = key
		_until_repeat = FIRST_REPEAT
		_press(key, true)


func _press(key: String, is_down: bool, is_repeat: bool = false, typed: String = "") -> void:
	_screen.send({"type": "key", "key": key, "char": typed, "down": is_down, "repeat": is_repeat})


func _point(id: int, at: Vector2, action: String) -> void:
	_screen.send({"type": "pointer", "id": id, "x": at.x, "y": at.y, "action": action})

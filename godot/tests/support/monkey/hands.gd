extends RefCounted
## A mouse, a finger, a keyboard and a gamepad. Points are in the interface's coordinates.

const REMEMBERED = 40
const MODIFIERS = [KEY_SHIFT, KEY_CTRL, KEY_ALT, KEY_META]

## What was done last, for the report of a failure.
var trail = []
## Where it is being done.
var place = ""

var _window
var _pointer = Vector2.ZERO
var _buttons = []
var _keys = []
var _axes = {}


func _init(window):
	_window = window


func move(point):
	var event = InputEventMouseMotion.new()
	event.relative = _window.get_final_transform() * point - _pointer
	_pointer += event.relative
	_send_mouse(event)


func click(point, button = MOUSE_BUTTON_LEFT, times = 1):
	_note("button %d, %d times, at %s" % [button, times, point])
	move(point)
	for time in times:
		_set_button(button, true, time == 1 and button <= MOUSE_BUTTON_MIDDLE)
		_set_button(button, false)


## The button stays down until `let_go`, or its next click.
func drag(from, to, button = MOUSE_BUTTON_LEFT):
	_note("drag by button %d from %s to %s" % [button, from, to])
	move(from)
	_set_button(button, true)
	move(from.lerp(to, 0.5))
	move(to)


func touch(point):
	_note("touch at %s" % point)
	for is_down in [true, false]:
		var event = InputEventScreenTouch.new()
		event.position = _window.get_final_transform() * point
		event.pressed = is_down
		_send(event)


func tap(key, modifiers = []):
	_note("key " + "+".join((modifiers + [key]).map(OS.get_keycode_string)))
	for one in modifiers + [key]:
		_set_key(one, true)
	for one in [key] + modifiers:
		_set_key(one, false)


## The key stays down until `let_go`, or its next tap.
func hold(key):
	_note("hold " + OS.get_keycode_string(key))
	_set_key(key, true)
	_set_key(key, true)


func type(text):
	_note("type " + text)
	for letter in text:
		var code = letter.to_upper().unicode_at(0)
		for is_down in [true, false]:
			_set_key(code if code <= KEY_ASCIITILDE else KEY_J, is_down, letter.unicode_at(0))


func pad(button):
	_note("pad button %d" % button)
	for is_down in [true, false]:
		var event = InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = is_down
		_send(event)


## The stick stays there until `let_go`.
func lean(axis, value):
	_note("pad axis %d to %.2f" % [axis, value])
	_set_axis(axis, value)


func let_go():
	if _buttons or _keys or _axes:
		_note("let go")
	for button in _buttons.duplicate():
		_set_button(button, false)
	for key in _keys.duplicate():
		_set_key(key, false)
	for axis in _axes:
		_set_axis(axis, 0.0)
	_axes.clear()


func _set_button(button, is_down, is_double = false):
	# No mouse presses a button that is down.
	if is_down and button in _buttons:
		_set_button(button, false)
	_buttons.erase(button)
	if is_down:
		_buttons.append(button)
	var event = InputEventMouseButton.new()
	event.button_index = button
	event.pressed = is_down
	event.double_click = is_double
	_send_mouse(event)


func _set_key(key, is_down, letter = 0):
	var event = InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = is_down
	event.echo = is_down and key in _keys
	event.unicode = letter if letter or key > KEY_ASCIITILDE else key
	_keys.erase(key)
	if is_down:
		_keys.append(key)
	_send_modified(event)


func _set_axis(axis, value):
	var event = InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	_axes[axis] = value
	_send(event)


func _send_mouse(event):
	event.position = _pointer
	event.global_position = _pointer
	for button in _buttons:
		event.button_mask |= 1 << (button - 1)
	_send_modified(event)


func _send_modified(event):
	event.shift_pressed = KEY_SHIFT in _keys
	event.ctrl_pressed = KEY_CTRL in _keys
	event.alt_pressed = KEY_ALT in _keys
	event.meta_pressed = KEY_META in _keys
	_send(event)


# At once, so that an error follows the event that caused it.
func _send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _note(deed):
	trail.append("frame %d, %s: %s" % [Engine.get_process_frames(), place, deed])
	if trail.size() > REMEMBERED:
		trail.pop_front()

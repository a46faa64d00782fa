class_name TouchService
extends Node
## The [code]Touch[/code] autoload. Turns fingers into a mouse, so that no screen has to know them.
##
## The engine's own mouse for a finger presses as the finger lands, before anyone can tell a tap
## from a scroll, so it is swallowed. It stays switched on, or Windows would send one of its own.

## A finger has pressed [param control], which is null for the vault.
signal tapped(control: Control)
signal lifted

enum Gesture { NONE, TAP, HOLD, DRAG, SCROLL, PINCH }

## A control in this group gets the fingers that land on it as they are.
const RAW_GROUP: StringName = &"takes_fingers"
## How far a finger moves before it is no longer a tap, in the interface's pixels.
const SLACK: float = 12.0
## Seconds before a tap becomes a long press.
const HOLD_TIME: float = 0.45
const OFF_SCREEN: Vector2 = Vector2(-100.0, -100.0)

## What a long press has asked about, and where. It stays until the next touch.
var tip: String = ""
var tip_point: Vector2

var _gesture: Gesture = Gesture.NONE
## Where each of the gesture's fingers is, by its index.
var _fingers: Dictionary[int, Vector2] = {}
var _raw_fingers: Dictionary[int, bool] = {}
var _start: Vector2
var _held_for: float = 0.0
var _pointer: Vector2
var _button: MouseButton = MOUSE_BUTTON_NONE
var _scroll: TouchScroll = TouchScroll.new()

@onready var targets: TouchTargets = TouchTargets.new(get_viewport())


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	get_window().window_input.connect(_on_window_input)


func _process(delta: float) -> void:
	_scroll.advance(delta, _gesture == Gesture.SCROLL)
	if _gesture == Gesture.TAP and _held_for < HOLD_TIME:
		_held_for += delta
		if _held_for >= HOLD_TIME:
			_hold()


func _input(event: InputEvent) -> void:
	var is_finger: bool = event is InputEventScreenTouch or event is InputEventScreenDrag
	if is_finger and event.get(&"index") in _raw_fingers:
		return
	if is_finger or Devices.is_made_by_finger(event):
		get_viewport().set_input_as_handled()


func has_fingers() -> bool:
	return not _fingers.is_empty()


# This runs before any node gets the event, and even if a popup will take it.
func _on_window_input(event: InputEvent) -> void:
	var touch: InputEventScreenTouch = event as InputEventScreenTouch
	var drag: InputEventScreenDrag = event as InputEventScreenDrag
	if not (touch or drag or event.device == InputEvent.DEVICE_ID_EMULATION):
		return
	# The last node is the first to get `_input()`.
	get_parent().move_child(self, -1)
	var to_interface: Transform2D = get_viewport().get_final_transform().affine_inverse()
	if touch and touch.pressed:
		_land(touch.index, to_interface * touch.position)
	elif touch and touch.index in _fingers:
		_finish(touch.canceled)
	elif drag and drag.index in _fingers:
		_move(drag.index, to_interface * drag.position)
	if touch and not touch.pressed:
		lifted.emit.call_deferred()


func _land(index: int, point: Vector2) -> void:
	tip = ""
	_scroll.stop()
	_raw_fingers.erase(index)
	# The system never told of this finger's lifting.
	if index in _fingers:
		_finish(true)
	# A list that has dropped down is served by the engine's mouse.
	if get_viewport().get_embedded_subwindows().any(_is_list):
		return
	var control: Control = targets.control_at(point)
	if control and control.is_in_group(RAW_GROUP):
		_raw_fingers[index] = true
	elif _fingers.size() == 1 and not targets.control_at(_start):
		_fingers[index] = point
		_begin_pinch()
	elif _gesture in [Gesture.NONE, Gesture.TAP]:
		# Two thumbs that type overlap.
		_finish(false)
		_gesture = Gesture.TAP
		_fingers[index] = point
		_start = point
		_held_for = 0.0


func _move(index: int, point: Vector2) -> void:
	var before: Vector2 = _fingers[index]
	var spread: float = _spread()
	_fingers[index] = point
	if _gesture in [Gesture.TAP, Gesture.HOLD] and point.distance_to(_start) > SLACK:
		_begin_drag(point - _start)
	match _gesture:
		Gesture.SCROLL:
			_scroll.drag(point - before)
		Gesture.DRAG:
			_point_at(point)
		Gesture.HOLD:
			_point_at(point)
			_ask_at(point)
		Gesture.PINCH:
			_point_at(_middle())
			var pinch: InputEventMagnifyGesture = InputEventMagnifyGesture.new()
			pinch.position = _pointer
			pinch.factor = _spread() / spread
			Devices.send(pinch)


func _finish(is_cancelled: bool) -> void:
	var gesture: Gesture = _gesture
	_gesture = Gesture.NONE
	_fingers.clear()
	if gesture == Gesture.TAP and not is_cancelled:
		_press(MOUSE_BUTTON_LEFT, targets.aim(_start))
		var control: Control = get_viewport().gui_get_hovered_control()
		_release()
		tapped.emit(control if is_instance_valid(control) else null)
	else:
		_release(is_cancelled)
	# The pointer stays on what a long press asked about, and on the vault, to explain its cell.
	if gesture != Gesture.HOLD and (gesture != Gesture.TAP or targets.control_at(_start)):
		_point_at(OFF_SCREEN)


func _hold() -> void:
	var point: Vector2 = _start if targets.tip_at(_start) else targets.aim(_start)
	_ask_at(point)
	# A slow press of a button with nothing to tell is still a press.
	if tip or targets.control_at(point) is not BaseButton:
		_gesture = Gesture.HOLD
		_point_at(point)


func _ask_at(point: Vector2) -> void:
	tip = targets.tip_at(point)
	tip_point = point


func _begin_drag(way: Vector2) -> void:
	var aim: Vector2 = targets.aim(_start)
	var is_sliding: bool = targets.control_at(aim) is Slider and absf(way.x) > absf(way.y)
	var control: Control = targets.control_at(_start)
	if not is_sliding and control is not ScrollBar and _scroll.grab(control, way):
		_gesture = Gesture.SCROLL
	elif is_sliding or not control or control is ScrollBar:
		_gesture = Gesture.DRAG
		_press(MOUSE_BUTTON_LEFT, aim if is_sliding else _start)
	else:
		# With nothing to drag, the finger reads what it passes over, such as a graph's days.
		_gesture = Gesture.HOLD
	tip = ""


# The middle button moves the view, and picks nothing up.
func _begin_pinch() -> void:
	_release(true)
	_gesture = Gesture.PINCH
	_press(MOUSE_BUTTON_MIDDLE, _middle())


func _middle() -> Vector2:
	var points: Array[Vector2] = _fingers.values()
	return points[0].lerp(points[-1], 0.5)


func _spread() -> float:
	var points: Array[Vector2] = _fingers.values()
	return maxf(points[0].distance_to(points[-1]), SLACK)


func _point_at(point: Vector2) -> void:
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.position = point
	motion.global_position = point
	motion.relative = point - _pointer
	# With a button held the engine shows no tooltip of its own, which would be under the finger.
	motion.button_mask = MOUSE_BUTTON_MASK_LEFT
	_pointer = point
	Devices.send(motion)


func _press(button: MouseButton, point: Vector2) -> void:
	_point_at(point)
	_button = button
	Devices.send(_click(true))


func _release(is_cancelled: bool = false) -> void:
	if _button:
		var click: InputEventMouseButton = _click(false)
		click.canceled = is_cancelled
		_button = MOUSE_BUTTON_NONE
		Devices.send(click)


func _click(is_down: bool) -> InputEventMouseButton:
	var click: InputEventMouseButton = InputEventMouseButton.new()
	click.position = _pointer
	click.global_position = _pointer
	click.button_index = _button
	click.button_mask = int(is_down) << (_button - 1)
	click.pressed = is_down
	return click


func _is_list(window: Window) -> bool:
	return window is PopupMenu

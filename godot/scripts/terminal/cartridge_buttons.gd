class_name CartridgeButtons
extends PanelContainer
## The keys that a gamepad has for a cartridge, as buttons under it for fingers. It also brings up
## the on-screen keyboard, for a finger or a gamepad.

const KEYBOARD_BUTTON: JoyButton = JOY_BUTTON_RIGHT_SHOULDER

@export var player: CartridgePlayer

## The button that each finger is holding.
var _held: Dictionary[int, Button] = {}
var _until_repeat: float = 0.0

## Each button in it holds the key that its [code]key[/code] metadata names.
@onready var _keys: Control = %Keys


func _ready() -> void:
	_keys.gui_input.connect(_on_keys_input)
	if not player:
		return
	player.screen.add_to_group(TouchService.RAW_GROUP)
	player.visibility_changed.connect(_refresh)
	Typing.changed.connect(_refresh)
	Devices.follow(self, _on_device_changed)
	Touch.lifted.connect(_refresh)
	_refresh()


func _process(delta: float) -> void:
	_until_repeat -= delta
	if _until_repeat <= 0.0:
		_until_repeat = CartridgeControls.NEXT_REPEAT
		for button: Button in _held.values():
			Devices.send_key(_key_of(button), true, "", true)


func _input(event: InputEvent) -> void:
	var button: InputEventJoypadButton = event as InputEventJoypadButton
	if button and button.pressed and button.button_index == KEYBOARD_BUTTON:
		_on_keyboard_pressed()


func _refresh() -> void:
	if not is_inside_tree():
		return
	visible = player.visible and Devices.is_touch() and not Typing.is_open()
	player.offset_bottom = -get_combined_minimum_size().y if visible else 0.0
	if player.visible and Typing.is_open():
		player.offset_bottom = Typing.keyboard.position.y - get_viewport_rect().size.y
	for finger: int in [] if visible else _held.keys():
		_hold(finger, null)


func _hold(finger: int, button: Button) -> void:
	var before: Button = _held.get(finger)
	if button == before:
		return
	_held.erase(finger)
	if before and before not in _held.values():
		before.set_pressed_no_signal(false)
		Devices.send_key(_key_of(before), false)
	if button:
		_held[finger] = button
		_until_repeat = CartridgeControls.FIRST_REPEAT
		button.set_pressed_no_signal(true)
		Devices.send_key(_key_of(button), true)


func _key_of(button: Button) -> Key:
	return OS.find_keycode_from_string(str(button.get_meta("key")))


# A finger may slide from one button to the next, and onto the gap between them.
func _button_at(point: Vector2) -> Button:
	for child: Node in _keys.get_children():
		var button: Button = child as Button
		if (
			button
			and button.toggle_mode
			and button.get_rect().grow(_keys.get_theme_constant("separation")).has_point(point)
		):
			return button
	return null


# The buttons wait for the first finger to lift, or the screen would shrink under it.
func _on_device_changed() -> void:
	if not Devices.is_touch():
		_refresh()


func _on_keys_input(event: InputEvent) -> void:
	var touch: InputEventScreenTouch = event as InputEventScreenTouch
	var drag: InputEventScreenDrag = event as InputEventScreenDrag
	if touch:
		_hold(touch.index, _button_at(touch.position) if touch.pressed else null)
	elif drag:
		_hold(drag.index, _button_at(drag.position))


func _on_keyboard_pressed() -> void:
	if player and player.is_visible_in_tree():
		Typing.offer(player.screen)

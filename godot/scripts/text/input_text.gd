class_name InputText
extends Object
## The names of the keys and gamepad buttons that actions are bound to.


## The action's first binding on the device last used, or an empty string.
static func button(action: String) -> String:
	var names: PackedStringArray = bindings(action, Devices.last == DeviceService.Device.PAD)
	return names[0] if names else ""


## The names of the action's keys, or of its gamepad buttons.
static func bindings(action: String, is_pad: bool) -> PackedStringArray:
	var names: PackedStringArray = []
	for event: InputEvent in InputMap.action_get_events(action):
		var key: InputEventKey = event as InputEventKey
		var press: InputEventJoypadButton = event as InputEventJoypadButton
		var trigger: InputEventJoypadMotion = event as InputEventJoypadMotion
		if key and not is_pad:
			names.append(
				Phrases.key_name(key.physical_keycode if key.physical_keycode else key.keycode)
			)
		elif press and is_pad:
			names.append(pad_button(press.button_index))
		elif trigger and is_pad and trigger.axis in DeviceService.TRIGGERS:
			names.append(pad_button(DeviceService.TRIGGERS[trigger.axis]))
	return names


## Takes a [enum JoyButton], or a trigger's code.
static func pad_button(code: int) -> String:
	return "B" if code == JOY_BUTTON_B else SettingsService.button_name(code)


static func directions() -> String:
	if Devices.last == DeviceService.Device.PAD:
		return Tr.text("Stick")
	var names: Array = ["move_up", "move_left", "move_down", "move_right"].map(button)
	if names[0] == Phrases.key_name(KEY_UP):
		return Tr.text("Arrows")
	return ("" if "".join(names).length() == names.size() else " ").join(names)


## The bindings of two opposite actions, such as “Q / E”.
static func pair(one: String, other: String) -> String:
	var names: Array = [button(one), button(other)]
	names.erase("")
	return " / ".join(names)

class_name InputText
extends Object
## The names of the keys and gamepad buttons that actions are bound to.

const PAD_BUTTONS: Dictionary[JoyButton, String] = {
	JOY_BUTTON_A: "A",
	JOY_BUTTON_B: "B",
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Y",
	JOY_BUTTON_LEFT_SHOULDER: "LB",
	JOY_BUTTON_RIGHT_SHOULDER: "RB",
	JOY_BUTTON_LEFT_STICK: "L3",
	JOY_BUTTON_RIGHT_STICK: "R3",
	JOY_BUTTON_BACK: "Back",
	JOY_BUTTON_START: "Start",
}
const PAD_AXES: Dictionary[JoyAxis, String] = {
	JOY_AXIS_TRIGGER_LEFT: "LT", JOY_AXIS_TRIGGER_RIGHT: "RT"
}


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
			names.append(str(PAD_BUTTONS.get(press.button_index, press.button_index)))
		elif trigger and is_pad and trigger.axis in PAD_AXES:
			names.append(PAD_AXES[trigger.axis])
	return names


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

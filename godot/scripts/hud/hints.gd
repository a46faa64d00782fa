class_name Hints
extends Object
## What can be done now with the device last used. Each hint is [code][button, effect][/code], the
## most useful first; one with no button is plain advice.

## A mouse's hints stop after so many days, until it takes up a tool.
const FIRST_DAYS: int = 2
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


static func of(game: VaultScene, is_in_hud: bool) -> Array[Array]:
	if Devices.is_mouse():
		return _for_mouse(game)
	if is_in_hud:
		return [
			[directions(), _tr("choose")],
			[button("interact"), _tr("press")],
			[button("next_panel"), _tr("next panel")],
			[button("ui_cancel"), _tr("to the vault")],
		]
	return _for_vault(game)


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


static func _for_mouse(game: VaultScene) -> Array[Array]:
	if game.builder.tool != Builder.NO_TOOL:
		return [[_tr("Click"), _use(game)], [_tr("Right click"), _tr("cancel")]]
	var is_young: bool = game.time.date()["day"] <= FIRST_DAYS
	if is_young and game.grid.rooms().is_empty():
		return [["", _tr("Choose a room below, and build it beside the lift")]]
	var hints: Array[Array] = []
	if game.clock.speed_level == 0:
		hints.append(["", _tr("Time stands still, but orders work")])
	if is_young:
		var has_gestures: bool = Devices.has_gestures
		hints.append([_tr("Two fingers") if has_gestures else _tr("Drag the rock"), _tr("view")])
		hints.append([_tr("Pinch") if has_gestures else _tr("Wheel"), _tr("zoom")])
		hints.append([_tr("Drag a dweller"), _tr("to a job")])
	return hints


static func _for_vault(game: VaultScene) -> Array[Array]:
	var is_aiming: bool = game.cursor.is_shown or Devices.last == DeviceService.Device.PAD
	var is_busy: bool = game.builder.tool != Builder.NO_TOOL or not game.selection.is_empty()
	var hints: Array[Array] = [
		[directions(), _tr("cursor") if is_aiming else _tr("view")],
		[button("interact"), _use(game) if is_aiming else _tr("cursor")],
	]
	if is_busy:
		hints.append([button("ui_cancel"), _tr("cancel")])
	if game.hud.alerts.is_pressing():
		hints.append([button("first_alert"), _tr("to the alert")])
	hints.append([button("next_panel"), _tr("panels")])
	hints.append([_pair("previous_tool", "next_tool"), _tr("tools")])
	hints.append(
		[button("stop_time"), _tr("stop time") if game.clock.speed_level else _tr("start time")]
	)
	if not is_busy:
		hints.append([_pair("zoom_out", "zoom_in"), _tr("zoom")])
		hints.append([button("campaign"), _tr("headquarters")])
	return hints.filter(func(hint: Array) -> bool: return hint[0] != "")


static func _use(game: VaultScene) -> String:
	match game.builder.tool:
		Builder.DEMOLISH:
			return _tr("demolish one cell")
		Builder.MOVE:
			return _tr("move here, or swap")
		Builder.NO_TOOL:
			return _tr("to its panel") if game.selection.holds(game.cursor.cell) else _tr("select")
	return _tr("build")


static func directions() -> String:
	if Devices.last == DeviceService.Device.PAD:
		return _tr("Stick")
	var names: Array = ["move_up", "move_left", "move_down", "move_right"].map(button)
	if names[0] == Phrases.key_name(KEY_UP):
		return _tr("Arrows")
	return ("" if "".join(names).length() == names.size() else " ").join(names)


static func _pair(one: String, other: String) -> String:
	var names: Array = [button(one), button(other)]
	names.erase("")
	return " / ".join(names)


static func _tr(message: String) -> String:
	return TranslationServer.translate(message)

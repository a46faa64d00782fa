class_name RuinsHints
extends Object
## The [HintLine]'s content in the ruins, for the device last used.


static func of(steering: RuinsSteering, is_on_buttons: bool) -> Array[Array]:
	if Devices.is_touch():
		return _for_touch(steering)
	if Devices.is_mouse():
		return _for_mouse(steering)
	var is_pad: bool = Devices.last == DeviceService.Device.PAD
	var back: String = InputText.button("ui_cancel")
	var hints: Array[Array] = [
		[InputText.directions(), Tr.text("step or strike")],
		[InputText.button("stop_time"), Tr.text("wait a turn")],
		[InputText.button("interact"), Tr.text("throw a knife")],
		[InputText.button("next_tool"), Tr.text("look")],
		[InputText.button("next_panel"), Tr.text("to the buttons")],
		[InputText.button("help"), Tr.text("rules")],
		[back, Tr.text("menu")],
	]
	if is_on_buttons:
		hints = [
			[InputText.directions(), Tr.text("choose")],
			[InputText.button("ui_accept" if is_pad else "interact"), Tr.text("press")],
			[back, Tr.text("to the ruins")],
		]
	elif steering.is_aiming:
		hints = [[InputText.directions(), Tr.text("throw that way")], [back, Tr.text("cancel")]]
	return hints.filter(func(hint: Array) -> bool: return hint[0] != "")


static func _for_touch(steering: RuinsSteering) -> Array[Array]:
	if steering.goal != RuinsSteering.NOWHERE:
		return [[Tr.text("Tap the hero"), Tr.text("stop walking")]]
	if steering.is_aiming:
		return [
			[Tr.text("Tap"), Tr.text("throw that way")],
			[Tr.text("Tap the hero"), Tr.text("cancel")]
		]
	return [
		[Tr.text("Tap"), Tr.text("step or strike")],
		[Tr.text("Tap the hero"), Tr.text("wait a turn")],
		[Tr.text("Long press"), Tr.text("look")],
	]


static func _for_mouse(steering: RuinsSteering) -> Array[Array]:
	if steering.goal != RuinsSteering.NOWHERE:
		return [[Tr.text("Right click"), Tr.text("stop walking")]]
	var labels: Dictionary[RuinsSteering.Click, String] = {
		RuinsSteering.Click.THROW: Tr.text("throw that way"),
		RuinsSteering.Click.WAIT: Tr.text("wait a turn"),
		RuinsSteering.Click.STRIKE: Tr.text("strike"),
		RuinsSteering.Click.LOOK: Tr.text("look"),
		RuinsSteering.Click.STEP: Tr.text("one step: a foe is near"),
		RuinsSteering.Click.WALK: Tr.text("walk there"),
	}
	return [
		[Tr.text("Click"), labels[steering.click_at(steering.hovered)]],
		[
			Tr.text("Right click"),
			Tr.text("cancel") if steering.is_aiming else Tr.text("throw a knife")
		],
	]

class_name RuinsHints
extends Object
## The [HintLine]'s content in the ruins, for the device last used.


static func of(steering: RuinsSteering, is_on_buttons: bool) -> Array[Array]:
	if Devices.is_mouse():
		return _for_mouse(steering)
	var back: String = Hints.button("ui_cancel")
	var hints: Array[Array] = [
		[Hints.directions(), _tr("step or strike")],
		[Hints.button("stop_time"), _tr("wait a turn")],
		[Hints.button("interact"), _tr("throw a knife")],
		[Hints.button("next_tool"), _tr("look")],
		[Hints.button("next_panel"), _tr("to the buttons")],
		[Hints.button("help"), _tr("rules")],
		[back, _tr("menu")],
	]
	if is_on_buttons:
		hints = [
			[Hints.directions(), _tr("choose")],
			[Hints.button("interact"), _tr("press")],
			[back, _tr("to the ruins")],
		]
	elif steering.is_aiming:
		hints = [[Hints.directions(), _tr("throw that way")], [back, _tr("cancel")]]
	return hints.filter(func(hint: Array) -> bool: return hint[0] != "")


static func _for_mouse(steering: RuinsSteering) -> Array[Array]:
	if steering.goal != RuinsSteering.NOWHERE:
		return [[_tr("Right click"), _tr("stop walking")]]
	var deeds: Dictionary[String, String] = {
		"throw": _tr("throw that way"),
		"wait": _tr("wait a turn"),
		"strike": _tr("strike"),
		"look": _tr("look"),
		"step": _tr("one step: a foe is near"),
		"walk": _tr("walk there"),
	}
	return [
		[_tr("Click"), deeds[steering.deed_at(steering.hovered)]],
		[_tr("Right click"), _tr("cancel") if steering.is_aiming else _tr("throw a knife")],
	]


static func _tr(message: String) -> String:
	return TranslationServer.translate(message)

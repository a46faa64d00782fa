class_name Hints
extends Object
## What can be done now with the device last used. Each hint is [code][button, effect][/code], the
## most useful first; one with no button is plain advice.

## After so many days, a player with a mouse gets hints only while a tool is chosen.
const FIRST_DAYS: int = 2


static func of(game: Session, is_in_hud: bool, is_alert_pressing: bool) -> Array[Array]:
	if Devices.is_mouse():
		return _for_mouse(game)
	if is_in_hud:
		return [
			[InputText.directions(), Tr.text("choose")],
			[InputText.button("interact"), Tr.text("press")],
			[InputText.button("next_panel"), Tr.text("next panel")],
			[InputText.button("ui_cancel"), Tr.text("to the vault")],
		]
	return _for_vault(game, is_alert_pressing)


static func _for_mouse(game: Session) -> Array[Array]:
	if game.selection.tool != Selection.NO_TOOL and Devices.is_touch():
		return [[Tr.text("Tap"), Tr.text("see the price")], [Tr.text("Tap again"), _use(game)]]
	if game.selection.tool != Selection.NO_TOOL:
		return [[Tr.text("Click"), _use(game)], [Tr.text("Right click"), Tr.text("cancel")]]
	var is_young: bool = Reports.date(game.grid).day <= FIRST_DAYS
	if is_young and game.grid.room_count() == 0:
		return [["", Tr.text("Choose a room below, and build it beside the lift")]]
	var hints: Array[Array] = []
	if game.clock.speed_level == 0:
		hints.append(["", Tr.text("Time stands still, but orders work")])
	if is_young and Devices.is_touch():
		hints.append([Tr.text("Long press"), Tr.text("explain")])
		hints.append([Tr.text("Pinch"), Tr.text("zoom")])
		hints.append([Tr.text("Drag a dweller"), Tr.text("to a job")])
	elif is_young:
		var has_gestures: bool = Devices.has_gestures
		hints.append(
			[Tr.text("Two fingers") if has_gestures else Tr.text("Drag the rock"), Tr.text("view")]
		)
		hints.append([Tr.text("Pinch") if has_gestures else Tr.text("Wheel"), Tr.text("zoom")])
		hints.append([Tr.text("Drag a dweller"), Tr.text("to a job")])
	return hints


static func _for_vault(game: Session, is_alert_pressing: bool) -> Array[Array]:
	var is_aiming: bool = game.cursor.is_shown or Devices.last == DeviceService.Device.PAD
	var is_busy: bool = game.selection.tool != Selection.NO_TOOL or not game.selection.is_empty()
	var hints: Array[Array] = [
		[InputText.directions(), Tr.text("cursor") if is_aiming else Tr.text("view")],
		[InputText.button("interact"), _use(game) if is_aiming else Tr.text("cursor")],
	]
	if is_busy:
		hints.append([InputText.button("ui_cancel"), Tr.text("cancel")])
	if is_alert_pressing:
		hints.append([InputText.button("first_alert"), Tr.text("to the alert")])
	hints.append([InputText.button("next_panel"), Tr.text("panels")])
	hints.append([InputText.pair("previous_tool", "next_tool"), Tr.text("tools")])
	hints.append(
		[
			InputText.button("stop_time"),
			Tr.text("stop time") if game.clock.speed_level else Tr.text("start time")
		]
	)
	if not is_busy and not is_alert_pressing:
		hints.append([InputText.pair("zoom_out", "zoom_in"), Tr.text("zoom")])
		hints.append([InputText.button("campaign"), Tr.text("headquarters")])
	return hints.filter(func(hint: Array) -> bool: return hint[0] != "")


static func _use(game: Session) -> String:
	match game.selection.tool:
		Selection.DEMOLISH:
			return Tr.text("demolish one cell")
		Selection.MOVE:
			return Tr.text("move here, or swap")
		Selection.NO_TOOL:
			return (
				Tr.text("to its panel")
				if game.selection.holds(game.cursor.cell)
				else Tr.text("select")
			)
	return Tr.text("build")

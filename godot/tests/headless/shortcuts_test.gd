extends "res://godot/tests/support/pad_test.gd"

const FARM = Vector2i(5, 2)


func before_each():
	super()
	await start()


func after_each():
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	await super()


## `more` sets properties of the event, such as `ctrl_pressed`.
func key(code, more = {}, frames_held = 1):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.keycode = code
		event.physical_keycode = code
		event.pressed = is_down
		for property in more:
			event.set(property, more[property])
		Input.parse_input_event(event)
		await frames(frames_held if is_down else 2)


func what_keys_change():
	var open = get_tree().get_nodes_in_group(Overlay.OPEN_GROUP)
	return [scene.grid.to_json(), scene.selection.tool, scene.clock.speed_level, focus(), open]


func test_a_key_with_a_modifier_is_another_key():
	rewrite(func(vault): vault.dwellers[0].job = null)
	await settle()
	var before = what_keys_change() + [scene.camera.position]
	for modifier in ["ctrl_pressed", "alt_pressed", "meta_pressed"]:
		for code in [KEY_S, KEY_F, KEY_X, KEY_Q, KEY_R, KEY_P, KEY_SPACE, KEY_1]:
			await key(code, {modifier: true}, 3)
			equal(
				[modifier, code, what_keys_change() + [scene.camera.position]],
				[modifier, code, before]
			)
	await key(KEY_F, {"shift_pressed": true})
	equal(scene.grid.to_json(), before[0])
	await key(KEY_S, {}, 3)
	check(scene.camera.position != before[-1])
	await key(KEY_F)
	check(scene.grid.to_json() != before[0])


func test_a_shortcut_leaves_a_player_with_a_mouse_their_hints():
	await key(KEY_CTRL, {"ctrl_pressed": true})
	await key(KEY_Z, {"ctrl_pressed": true})
	for code in [KEY_Z, KEY_SPACE, KEY_SPACE, KEY_1, KEY_S, KEY_ESCAPE, KEY_H, KEY_ESCAPE]:
		await key(code)
		equal([code, Devices.is_mouse()], [code, true])
	await key(KEY_DOWN)
	equal(Devices.last, DeviceService.Device.KEYS)


func test_a_modifier_that_is_bound_and_a_designer_s_own_chord_still_work():
	GameSettings.bind_key("demolish", 0, KEY_CTRL)
	await key(KEY_CTRL, {"ctrl_pressed": true})
	equal(scene.selection.tool, Selection.DEMOLISH)
	var chord = InputEventKey.new()
	chord.physical_keycode = KEY_K
	chord.alt_pressed = true
	InputMap.add_action("own")
	InputMap.action_add_event("own", chord)
	check(not Devices.is_other_key(chord))
	InputMap.erase_action("own")


func test_ctrl_z_and_ctrl_y_undo_and_redo_on_any_layout_and_whatever_is_bound():
	var control = {"command_or_control_autoremap": true}
	GameSettings.bind_key("undo", 0, KEY_U)
	scene.grid.build("farm", FARM)
	for step in [
		[KEY_Z, {}, false],
		[KEY_Y, {}, true],
		[KEY_Z, {"keycode": "Я".unicode_at(0)}, false],
		[KEY_Z, {"shift_pressed": true}, true],
		[KEY_Y, {"keycode": KEY_Z}, false],
	]:
		await key(step[0], control.merged(step[1]))
		equal([step, not scene.grid.room_at(FARM).is_empty()], [step, step[2]])


func test_the_number_pad_acts_as_the_ordinary_keys():
	await key(KEY_KP_1, {"keycode": KEY_END})
	equal(scene.selection.tool, Selection.NO_TOOL)
	await key(KEY_KP_1)
	equal(scene.selection.tool, scene.grid.KINDS.keys()[0])
	scene.cursor.summon()
	scene.cursor.put(FARM)
	await key(KEY_KP_ENTER)
	equal(scene.grid.room_at(FARM).get("kind"), scene.selection.tool)

	GameSettings.bind_key("demolish", 0, KEY_KP_ENTER)
	await key(KEY_KP_ENTER)
	equal([scene.selection.tool, scene.grid.room_at(FARM).is_empty()], [Selection.DEMOLISH, false])


func test_a_gamepad_does_nothing_while_another_window_has_the_focus():
	await settle()
	var before = what_keys_change() + [scene.camera.position, Devices.last]
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await pad("X RB Y Down A Back Start")
	for value in [1.0, 0.0]:
		var lean = InputEventJoypadMotion.new()
		lean.axis = JOY_AXIS_RIGHT_Y
		lean.axis_value = value
		Input.parse_input_event(lean)
		await frames(5)
	equal(what_keys_change() + [scene.camera.position, Devices.last], before)
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	await pad("Start")
	check(shown("PauseMenu"))

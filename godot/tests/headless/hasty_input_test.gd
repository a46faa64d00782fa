extends "res://godot/tests/support/game_test.gd"
## Events that overlap, or that a slow frame delivers at once, before anything deferred has run.

const Hands = preload("res://godot/tests/support/monkey/hands.gd")

var hands


func before_each():
	super()
	hands = Hands.new(get_window())
	await start()


func links():
	var rows = at("Reference").find_children("*", "InfoRow", true, false)
	return rows.filter(func(row): return row.is_link())


func test_the_vaults_keys_are_deaf_under_a_screen_that_has_lost_the_focus():
	hands.tap(KEY_H)
	await frames()
	links()[0].grab_focus()
	hands.tap(KEY_PAGEDOWN)
	check(not focus(), "the focus went with the page")
	for key in [KEY_R, KEY_G, KEY_X, KEY_F3]:
		hands.tap(key)
	equal([shown("Roster"), shown("Graphs")], [false, false])
	equal([scene.selection.tool, scene.clock.speed_level], [Selection.NO_TOOL, 0])
	hands.tap(KEY_ESCAPE)
	hands.tap(KEY_R)
	check(shown("Roster"), "the keys come back")


func test_a_link_of_a_closed_reference_takes_no_focus():
	hands.tap(KEY_H)
	await frames()
	links()[0].grab_focus()
	for key in [KEY_ENTER, KEY_ESCAPE]:
		hands.tap(key)
	await frames()
	check(not shown("Reference") and not focus(), "the vault has the focus")


func test_a_row_of_a_closed_table_is_not_picked():
	hands.tap(KEY_R)
	await frames()
	at("Roster/Table").grab_focus()
	for key in [KEY_ENTER, KEY_ESCAPE, KEY_G]:
		hands.tap(key)
	await frames()
	check(at("Graphs").is_ancestor_of(focus()), "the graphs keep the focus")
	equal(scene.selection.dweller, Selection.NOBODY)


func test_a_button_held_as_a_screen_covers_it_is_not_pressed():
	var point = at("ShowRoster").get_global_rect().get_center()
	hands.drag(point, point)
	hands.tap(KEY_G)
	equal(at("ShowRoster").get_draw_mode() == BaseButton.DRAW_PRESSED, false)
	hands.let_go()
	equal([shown("Graphs"), shown("Roster")], [true, false])
	hands.tap(KEY_ESCAPE)
	hands.click(point)
	check(shown("Roster"), "the button works again")


func test_a_second_pick_does_not_answer_the_next_list():
	var answers = []
	var ask_twice = func():
		for value in ["first", "second"]:
			var rows: Array[TableRow] = [TableRow.new(value, [value])]
			var columns: Array[String] = ["Name"]
			answers.append(await at("Choices").choose("", columns, rows, func(row): return row, ""))
	ask_twice.call()
	for key in [KEY_ENTER, KEY_ENTER]:
		hands.tap(key)
	await frames()
	equal(answers, ["first"])
	hands.tap(KEY_ENTER)
	await frames()
	equal(answers, ["first", "second"])


func test_a_scene_that_is_being_replaced_does_not_hear_a_change_of_device():
	Devices.last = DeviceService.Device.KEYS
	scene.cursor.summon()
	var cursor = scene.cursor
	var moves = []
	cursor.changed.connect(moves.append.bind(true))
	equal(SaveManager.reload_data(), "")
	hands.click(Vector2(600, 300))
	equal([Devices.is_mouse(), cursor.is_inside_tree(), moves], [true, false, []])
	await SaveManager.reloaded


func test_a_press_beside_a_popup_and_a_move_back_over_it_in_one_frame():
	hands.tap(KEY_R)
	await frames(2)
	var lists = scene.find_children("Filter", "OptionButton", true, false)
	var list = lists.filter(func(one): return one.is_visible_in_tree())[0]
	var middle = list.get_global_rect().get_center()
	var second_item = middle + Vector2(0, 70)
	hands.click(middle)
	await frames(1)
	var close = list.get_node("%Back").get_global_rect().get_center()
	hands.drag(close, close.lerp(second_item, 2))
	await frames(2)
	hands.let_go()
	equal([list.get_popup().visible, list.is_visible_in_tree()], [false, true])

	hands.click(middle)
	await frames(1)
	equal([list.get_popup().visible, list.get_popup().gui_disable_input], [true, false])
	list.get_popup().hide()


func test_the_ruins_wait_for_a_pause_that_came_just_after_setting_out():
	await start_with_airlock()
	set_out(scene.grid.DATA.expeditions.places.keys()[0], true)
	at("PauseMenu").open()
	await frames(2)
	check(at("PauseMenu").is_ancestor_of(focus()) and not scene.ruins.screen)
	at("PauseMenu").close()
	await frames(2)
	check(scene.ruins.screen.visible)


func test_a_screen_under_another_stays_shut_out_after_a_pause():
	await start()
	scene.show_headquarters()
	scene.show_surface()
	at("PauseMenu").open()
	at("PauseMenu").close()
	equal(scene.headquarters.focus_behavior_recursive, Control.FOCUS_BEHAVIOR_DISABLED)
	at("Interface/Expeditions").close()
	equal(scene.headquarters.focus_behavior_recursive, Control.FOCUS_BEHAVIOR_INHERITED)

extends "res://godot/tests/support/pad_test.gd"

const FARM = Vector2i(5, 2)


func lean(axis, value):
	var event = InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	Input.parse_input_event(event)
	await frames(1)


func lean_until(axis, value, condition):
	await lean(axis, value)
	await until(condition, "the effect of axis %d" % axis)
	await lean(axis, 0.0)


func use(control):
	await seek(control, pad)
	await pad("A")


func test_a_whole_session():
	await open(MAIN_MENU)
	await pad("A")
	# With some seeds the move below reveals something in the rock, and can't be undone.
	at("NewGameMenu/Seed").text = "2"
	await pad("A A")
	check(scene.grid.about().name.ru in NewGameMenu.NAMES.map(func(name): return tr(name)))
	await pad("X")
	rewrite(func(vault): vault.stocks.materials = 250)
	equal([scene.clock.speed_level, scene.cursor.is_shown], [0, true])

	await pad("RB RB RB RB RB LB")
	contains(at("Hint").get_parsed_text(), "A  построить")
	await aim(FARM, pad)
	await pad("A B A A")
	await use(labelled("Card", "Назначить"))
	await pad("Right")
	contains(tip(), "Отдача")
	await pad("Down A")
	equal(scene.grid.room_report(FARM).crew.size(), 1)
	await use(labelled("Card", "Улучшить"))
	await use(labelled("Card", "Перенести"))
	await pad("Down A")
	equal(scene.grid.room_at(FARM + Vector2i.DOWN).level, 2)
	await pad("B Y")
	await use("Undo")
	equal(scene.grid.room_at(FARM).level, 2)
	await use("Staff")
	equal(scene.grid.room_report(FARM).crew.size(), 2)

	await pad("Y")
	await seek("Totals/food", pad)
	contains(tip(), "Итог за день")
	await use("Gear2")
	equal(scene.clock.speed_level, 2)
	await pad("X Y")
	var count = scene.people.population()
	await use(labelled("Alerts", "У ворот"))
	await pad("A")
	equal(scene.people.population(), count + 1)

	var saved = scene.grid.to_json()
	await pad("Start Down A A B B B B LB")
	await aim(FARM, pad)
	await pad("A")
	equal(scene.grid.room_at(FARM), {})
	await pad("Start Down Down A A Left A")
	await until(func(): return scene and scene.grid.to_json() == saved, "the load")


func test_the_roster_sorts_explains_filters_and_leads_to_a_dwellers_panel():
	await start()
	await pad("Back Right Right Right Right")
	contains(tip(), "Стремится к")
	await pad("Right Right Up A")
	var skills = table_rows("Roster").map(func(row): return int(row[5]))
	equal([skills[0], skills[-1]], [skills.max(), skills.min()])
	await pad("Up Left A Down A")
	check(table_rows("Roster").size() < skills.size(), "the filter")
	await pad("Down A")
	check(at("Card").is_ancestor_of(focus()) and scene.selection.dweller != Selection.NOBODY)
	await use("Rename")
	equal(focus(), at("Card/Name"))
	await pad("B")
	equal([focus(), shown("Card")], [at("Rename"), true])


func test_the_graphs_are_read_day_by_day():
	await start()
	scene.time.advance(scene.time.ticks_per_day())
	scene.show_graphs()
	await frames()
	await pad("Down")
	contains(tip(), "День 2, 09:00")
	await pad("Left")
	contains(tip(), "День 2, 07:00")


func test_the_sticks_and_triggers_move_the_cursor_and_the_view():
	await start("deep")
	await pad("Down")
	var first = scene.cursor.cell
	for value in [0.3, 0.6, 0.45, 0.7, 0.0]:
		await lean(JOY_AXIS_LEFT_X, value)
	equal(scene.cursor.cell, first + Vector2i.RIGHT)
	await lean_until(JOY_AXIS_LEFT_Y, 1.0, func(): return scene.cursor.cell.y > 9)
	await settle()
	check(is_in_view(scene.cursor.cell))
	await lean_until(JOY_AXIS_RIGHT_Y, -1.0, func(): return not is_in_view(scene.cursor.cell))
	await settle()
	await pad("Left")
	check(is_in_view(scene.cursor.cell), "the cursor came to the view")
	await lean_until(JOY_AXIS_TRIGGER_RIGHT, 1.0, func(): return scene.camera.zoom.x == 3.0)
	await lean_until(JOY_AXIS_TRIGGER_LEFT, 1.0, func(): return scene.camera.zoom.x < 2.0)


func test_the_focus_stays_on_its_row_as_the_panel_changes_around_it():
	await start()
	scene.grid.build("farm", FARM)
	scene.selection.select_room(FARM)
	await pad("Y")
	await seek(labelled("Card", "Эффективность").owner, pad)
	var index = focus().get_index()
	scene.people.staff()
	await frames()
	equal([focus().caption(), focus().get_index()], ["Эффективность", index - 1])
	scene.grid.demolish(FARM)
	await frames()
	check(not focus() and not scene.hud.focus.zone)


func test_the_language_changes_on_the_main_menu():
	await start()
	await open(MAIN_MENU)
	await pad("Right")
	await use("Languages/en")
	contains(at("Latest").text, "Latest autosave")
	contains(read("user://settings.cfg"), 'language="en"')


func test_buttons_are_rebound_with_a_gamepad_alone():
	await start()
	await pad("Start")
	await press("PauseMenu/Settings")
	await pad("Right Right")
	at("stop_time_2").grab_focus()
	await pad("A Down B")
	equal([shown("KeyPrompt"), at("stop_time_2").text], [false, "Кнопка X"])
	await pad("A")
	await lean(JOY_AXIS_TRIGGER_RIGHT, 1.0)
	await lean(JOY_AXIS_TRIGGER_RIGHT, 0.0)
	await pad("Left A")
	equal([at("stop_time_2").text, at("zoom_in_2").text], ["Кнопка RT", "Кнопка X"])
	# The pause menu can't be left without a button, by clearing it or by taking it.
	await pad("Down A Start")
	contains(at("SettingsMenu/Dialog/Title").text, "нужна кнопка")
	await pad("B Down Down Down X")
	contains(at("SettingsMenu/Dialog/Title").text, "нужна кнопка")
	await pad("B")
	equal([focus().name, at("pause_2").text], [&"pause_2", "Кнопка Start"])
	await pad("B Start")
	scene.clock.speed_level = 1
	await pad("X")
	contains(at("Hint").get_parsed_text(), "RT  ")
	for value in [0.6, 0.45, 0.9, 0.0]:
		await lean(JOY_AXIS_TRIGGER_RIGHT, value)
	equal(scene.clock.speed_level, 0)
	contains(read("user://settings.cfg"), 'stop_time="RT"')

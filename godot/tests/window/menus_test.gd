extends "res://godot/tests/support/window_test.gd"


func before_each():
	await super()
	await open(MAIN_MENU)


func test_the_lines_enter_in_turn_over_a_moving_background():
	# The first time, `open()` waits for the vault, and the lines are in by then.
	await open(MAIN_MENU)
	var leads = []
	var lines = at("List").get_children()
	await until(
		func():
			leads.append(lines[0].modulate.a - lines[-1].modulate.a)
			return lines[-1].modulate.a == 1.0
	)
	check(leads.max() > 0.0 and leads.min() >= 0.0)
	var background = func(): return screenshot().get_region(Rect2i(700, 0, 500, 700)).get_data()
	var first = background.call()
	await until(func(): return background.call() != first)


func test_mouse_and_keyboard_share_one_highlight():
	equal(focused(), "NewGame")
	await move_to("List/Settings")
	equal(focused(), "Settings")
	await keys("Down Down Down Down Down")
	equal(focused(), "Quit")
	await keys("Down")
	equal(focused(), "NewGame")


func test_a_screen_traps_the_focus_and_gives_it_back():
	await keys("Down Down Return")
	var visited = {}
	for step in 10:
		await keys("Down")
		check(at("SettingsMenu").is_ancestor_of(get_viewport().gui_get_focus_owner()))
		visited[focused()] = true
	check(
		visited.has_all(
			["WindowMode", "Resolution", "VSync", "FrameCap", "Scale", "Language", "ReducedMotion"]
		),
		str(visited)
	)
	for step in 4:
		await keys("Tab")
		check(at("SettingsMenu").is_ancestor_of(get_viewport().gui_get_focus_owner()))
	await keys("Escape")
	equal(focused(), "Settings")


func test_sound_and_keys_by_keyboard_alone():
	await keys("Down Down Return Right Down Down Left")
	equal(GameSettings.get_value("music"), 0.95)
	await keys("Up Up Right Down Return j")
	equal(GameSettings.get_key("move_left", 0), KEY_J)
	await keys("Return w")
	contains(at("Dialog/Text").text, "камера вверх")
	equal(GameSettings.get_key("move_left", 0), KEY_J)
	await keys("Left Return")
	equal(
		[GameSettings.get_key("move_left", 0), GameSettings.get_key("move_up", 0)], [KEY_W, KEY_J]
	)
	await keys("Return Escape Right Delete")
	equal(
		[GameSettings.get_key("move_left", 0), GameSettings.get_key("move_left", 1)],
		[KEY_W, KEY_NONE]
	)
	await keys("Return 1")
	contains(at("Dialog/Text").text, "Выбор комнаты")
	await keys("Escape")
	await click("Reset")
	await click("Dialog/Confirm")
	equal([GameSettings.get_key("move_left", 1), GameSettings.get_value("music")], [KEY_LEFT, 1.0])


func test_a_window_resized_by_hand_is_the_one_in_the_settings():
	xdotool(["getactivewindow", "windowsize", 1100, 700])
	await until(func(): return get_window().size == Vector2i(1100, 700))
	await keys("Down Down Return")
	equal(at("Resolution").text, "1100 × 700")
	xdotool(["getactivewindow", "windowmove", 200, 150])
	await until(func(): return 'position="200,150"' in read("user://settings.cfg"))
	GameSettings.set_value("position", Vector2i(5000, 150))
	await until(func(): return get_window().position.x == (1920 - 1100) / 2)
	GameSettings.reset()
	await until(func(): return get_window().size == Vector2i(1280, 720))


func test_the_window_follows_the_settings_and_fits_the_screen():
	var window = get_window()
	await keys("Down Down Return Down Down Return Down Return")
	await until(func(): return window.size == Vector2i(1024, 600))
	await keys("Left Return")
	contains(read("user://settings.cfg"), "1024x600")
	GameSettings.set_value("window_mode", "fullscreen")
	await until(func(): return window.size == DisplayServer.screen_get_size())
	GameSettings.set_value("window_mode", "windowed")
	await until(func(): return window.size == Vector2i(1024, 600))
	GameSettings.set_value("resolution", Vector2i(3840, 2160))
	await until(func(): return window.size.x > 1800)
	check(window.size.y < DisplayServer.screen_get_size().y and window.mode == Window.MODE_WINDOWED)
	GameSettings.set_value("resolution", Vector2i(1280, 720))
	await until(func(): return window.size == Vector2i(1280, 720))

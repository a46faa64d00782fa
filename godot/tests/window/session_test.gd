extends "res://godot/tests/support/window_test.gd"

const STAGES = preload("res://godot/tests/support/stages.gd")


func test_build_save_quit_start_again_and_load():
	equal(STAGES.run("first_run", []), "")
	equal(STAGES.run("second_run", []), "")


func test_closing_the_window_asks_when_it_cannot_autosave():
	write("user://autosaves", "a file in the folder's place")
	await open(VAULT)
	scene.grid.build("farm", Vector2i(3, 0))
	await keys("Escape")
	await click("PauseMenu/Settings")
	xdotool(CLOSE_WINDOW)
	await until(func(): return shown("Dialog"))
	equal([at("Dialog/Title").text, focused()], ["Игра не сохранена", "Cancel"])
	contains(at("Dialog/Text").text, "Автосохранение не удалось")
	await keys("Escape Escape")
	equal([scene.grid.rooms().size(), get_tree().paused], [1, false])


func test_a_double_click_does_not_answer_the_question_that_it_raises():
	await open(VAULT)
	SaveManager.save_slot(5)
	var before = read(slot_path(5))
	scene.grid.build("farm", Vector2i(3, 0))
	await keys("Escape Down Return")
	await click("Slot5/Choose")
	var button = at("Dialog/Confirm").get_global_rect()
	await keys("Escape")
	var overlap = button.intersection(at("Slot5/Preview").get_global_rect())
	check(overlap.has_area())
	await move_to(overlap.get_center())
	xdotool(["click", "--repeat", 2, "--delay", 50, LEFT])
	await until(func(): return shown("Dialog"))
	await frames(5)
	check(shown("Dialog") and read(slot_path(5)) == before)


func test_no_binding_shuts_the_player_out_of_saving():
	await open(VAULT)
	GameSettings.bind_key("pause", 0, KEY_NONE)
	GameSettings.bind_key("pause", 1, KEY_SPACE)
	await keys("Escape Down space")
	check(shown("SaveMenu"))


func test_the_thumbnail_is_the_frame_before_the_pause():
	await open(VAULT)
	await frames()
	var playing = screenshot()
	await keys("Escape Down Return Return")
	var thumbnail = SaveManager.slot_info(1).thumbnail
	check(difference(thumbnail, playing) * 5.0 < difference(thumbnail, screenshot()))
	check(at("Slot1/Picture").texture != null)


func difference(one, other):
	var small = [one.duplicate(), other.duplicate()]
	for image in small:
		image.convert(Image.FORMAT_RGB8)
		image.resize(32, 18, Image.INTERPOLATE_LANCZOS)
	return small[0].compute_image_metrics(small[1], false).mean


func test_a_minimised_game_rests_and_its_time_stops_unless_told_otherwise():
	var window = DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE)
	await start()
	GameSettings.set_value("frame_cap", 120)
	scene.clock.speed_level = 1
	for stops in [true, false]:
		GameSettings.set_value("stop_in_background", stops)
		xdotool(["windowminimize", window])
		await until(func(): return Engine.max_fps == BackgroundRest.FRAMES_A_SECOND)
		var tick = scene.time.tick()
		await frames(3)
		equal([scene.time.tick() == tick, RenderingServer.render_loop_enabled], [stops, false])
		xdotool(["windowactivate", window])
		await until(func(): return Engine.max_fps == 120)
		tick = scene.time.tick()
		await until(func(): return scene.time.tick() > tick)
		check(RenderingServer.render_loop_enabled)

extends "res://godot/tests/support/game_test.gd"
## A panic is an error in the engine's log, so it needs an engine whose log is read for just that.


func dialog():
	return Panics.find_child("Dialog", true, false)


func test_panic():
	await start()
	SaveManager.save_slot(1)
	var files = files_under("user://saves", "") + files_under("user://autosaves", "")
	var before = files.map(read)
	var grid = scene.grid
	scene.clock.speed_level = 3

	equal(grid.debug_panic(), "internal_error")
	equal([SaveManager.save_slot(1), SaveManager.autosave()], ["internal_error", "internal_error"])
	equal([grid.build("farm", Vector2i(5, 2)), grid.to_json()], ["internal_error", ""])
	await until(dialog, "the message")
	equal(scene.scene_file_path, MAIN_MENU)
	contains(dialog().get_node("%Text").text, "Ваши сохранения не пострадали")
	contains(dialog().get_node("%Detail").text, "debug_panic() was called")
	contains(read("user://logs/godot.log"), "debug_panic() was called")
	equal(files_under("user://saves", "") + files_under("user://autosaves", ""), files)
	equal(files.map(read), before)

	await press(focus())
	check(not dialog() and not get_tree().paused)
	await load_slot(1)
	equal(scene.grid.build("farm", Vector2i(5, 2)), "")
	print("checks that failed: ", failures)

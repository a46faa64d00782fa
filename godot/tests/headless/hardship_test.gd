extends "res://godot/tests/support/game_test.gd"
## What the player is told when saving is hard. The Rust tests cover the files themselves.

const STAGES = preload("res://godot/tests/support/stages.gd")


func test_a_panic_is_logged_and_shown_and_what_it_broke_is_never_saved():
	var output = STAGES.run("panic", ["--headless"])
	contains(output, "checks that failed: 0")
	var errors = Array(output.split("\n")).filter(func(line): return "ERROR" in line)
	equal(errors.size(), 1)
	contains(output, "debug_panic() was called")


func test_two_copies_that_play_one_vault_each_keep_their_autosaves():
	await start()
	SaveManager.save_slot(1)
	equal(STAGES.run("second_copy", ["--headless"]), "")
	check(not SaveManager.is_second_copy())
	equal(scene.grid.build("farm", Vector2i(5, 2)), "")
	equal(SaveManager.autosave(), "")

	var built = []
	for vault in SaveManager.autosaved_vaults():
		equal(SaveManager.load_autosave(SaveManager.autosaves_of(vault)[0]), "")
		await SaveManager.loaded
		built.append(scene.grid.room_at(Vector2i(5, 2)).kind)
	built.sort()
	equal(built, ["farm", "quarters"])


func test_after_the_clock_is_set_back_continue_opens_the_save_made_last():
	await start()
	SaveManager.save_slot(1)
	var saved_at = SaveManager.slot_info(1).saved_at
	edit(slot_path(1), '"saved_at": %d' % saved_at, '"saved_at": %d' % (saved_at + 86400 * 365))
	for save in [SaveManager.save_slot.bind(2), SaveManager.autosave]:
		scene.time.advance(10)
		var tick = scene.time.tick()
		equal(save.call(), "")
		await open(MAIN_MENU)
		contains(at("Latest").text, "часы компьютера отстают")
		at("Continue").pressed.emit()
		await SaveManager.loaded
		equal(scene.time.tick(), tick)


func test_a_slot_whose_picture_is_missing_or_broken_is_shown_and_loads():
	await start()
	for slot in [1, 2]:
		SaveManager.save_slot(slot)
	write("user://saves/slot_2.png", "not a picture")
	await open(MAIN_MENU)
	await press("Load")
	for slot in [1, 2]:
		check(at("Slot%d/Picture" % slot).texture == null)
		contains(at("Slot%d/Vault" % slot).text, "Заря")
	await load_slot(2)

extends "res://godot/tests/support/scene_test.gd"


func before_each():
	super()
	await open(VAULT)
	scene.grid.build("farm", Vector2i(3, 0))


func open_saves(entry):
	at("PauseMenu").open()
	await press("PauseMenu/List/" + entry)


func test_the_vault_and_the_camera_come_back():
	at("Camera").load_data({"position": Vector2(300, 200), "zoom": 2})
	var saved = scene.grid.to_json()
	equal(SaveManager.save_slot(2), "")
	var file = JSON.parse_string(read(slot_path(2)))
	equal(file.keys(), ["version", "saved_at", "playtime", "scene", "vault", "nodes"])
	equal(file.vault, JSON.parse_string(saved))
	await open(MAIN_MENU)
	await load_slot(2)
	equal(scene.grid.to_json(), saved)
	equal([at("Camera").position, at("Camera").zoom.x], [Vector2(300, 200), 2.0])
	await until(scene.hud.is_fresh)
	equal(at("Totals/food/Rate").text, Phrases.signed(scene.grid.balance().food) + "/дн")


func test_an_edited_camera_cannot_lose_the_vault():
	for zoom in [0, -1.0, 1e30, NAN, "near", null]:
		for centre in [Vector2(1e9, -1e9), Vector2.INF, "here"]:
			at("Camera").load_data({"position": centre, "zoom": zoom})
			check(at("Camera").bounds.has_point(at("Camera").position))
			check(at("Camera").zoom.x >= 0.39 and at("Camera").zoom.x <= 3.0)


func test_only_slots_1_to_6_exist_and_only_a_session_can_be_saved():
	equal([SaveManagerService.SLOT_COUNT, SaveManagerService.PERSIST_GROUP], [6, "persistent"])
	for slot in [0, 7, (1 << 32) + 1]:
		for method in ["save_slot", "load_slot", "delete_slot"]:
			equal(SaveManager.call(method, slot), "bad_slot")
	equal(SaveManager.load_slot(1), "empty")
	SaveManager.save_slot(1)
	SaveManager.load_slot(1)
	equal(SaveManager.save_slot(1), "loading")
	await SaveManager.loaded
	await open(MAIN_MENU)
	equal(SaveManager.save_slot(1), "no_session")


func test_a_failed_load_leaves_the_game_and_the_file_as_they_were():
	var running = scene
	SaveManager.save_slot(2)
	for case in [
		['"version": 2', '"version": 3', "newer", "newer"],
		['"width": 1', '"width": 7', "damaged", "damaged"],
		[VAULT, "user://mine.tscn", "bad_scene", "unreadable"],
		[VAULT, "res://scenes/nothing.tscn", "bad_scene", "unreadable"],
		['"/root/Vault": {}', '"a": ' + "[".repeat(99), "too_deep", "damaged"],
		['"nodes"', " ".repeat(32 << 20) + '"nodes"', "too_large", "damaged"],
	]:
		var text = read(slot_path(2)).replace(case[0], case[1])
		write(slot_path(1), text)
		equal([SaveManager.load_slot(1), SaveManager.slot_info(1).state], case.slice(2))
		await frames()
		check(scene == running and scene.grid.rooms().size() == 1)
		check(read(slot_path(1)) == text)
		equal([SaveManager.slot_info(2).state, SaveManager.newest_slot()], ["ok", 2])


func test_a_vault_is_not_loaded_into_a_scene_that_has_no_place_for_it():
	SaveManager.save_slot(1)
	edit(slot_path(1), VAULT, "res://scenes/widgets/dialog.tscn")
	equal(SaveManager.load_slot(1), "bad_scene")
	await frames()
	equal(scene.grid.rooms().size(), 1)


func test_the_menu_names_the_slots_that_continue_passes_over():
	SaveManager.save_slot(1)
	write(slot_path(2), "{")
	await open(MAIN_MENU)
	contains(at("Latest").text, "Не открываются слоты: 2")


func test_a_damaged_slot_loads_its_backup_and_says_so():
	SaveManager.save_slot(3)
	scene.grid.build("farm", Vector2i(5, 0))
	SaveManager.save_slot(3)
	write(slot_path(3), read(slot_path(3)).left(100))
	equal(SaveManager.slot_info(3).state, "recovered")
	await open(MAIN_MENU)
	await press("Continue")
	equal(scene.grid.rooms().size(), 1)
	check(shown("Notice"))
	contains(at("NoticeText").text, "Слот 3 повреждён")


func test_a_slot_that_cannot_be_opened_says_why():
	write(slot_path(1), '{"version": 9}')
	await open_saves("Load")
	await press("Slot1/Choose")
	contains(at("Dialog/Text").text, "обновите игру")


func test_a_failed_write_is_shown():
	write("user://saves", "a file where the folder should be")
	await open_saves("Save")
	await press("Slot1/Choose")
	equal(at("Dialog/Title").text, "Не удалось сохранить")
	contains(at("Dialog/Detail").text, "slot_1.json")
	check(SaveManager.has_unsaved_progress())


func test_overwriting_and_deleting_ask_first():
	await open_saves("Save")
	await press("Slot4/Choose")
	var first = read(slot_path(4))
	scene.grid.build("water", Vector2i(5, 0))
	for button in ["Slot4/Choose", "Slot4/Delete"]:
		await press(button)
		await press("Dialog/Cancel")
		equal(read(slot_path(4)), first)
	await press("Slot4/Choose")
	await press("Dialog/Confirm")
	contains(read(slot_path(4)), "water")
	await press("Slot4/Delete")
	await press("Dialog/Confirm")
	equal(SaveManager.slot_info(4).state, "empty")


func test_loading_over_unsaved_progress_asks_first():
	SaveManager.save_slot(1)
	scene.grid.build("water", Vector2i(5, 0))
	await open_saves("Load")
	await press("Slot1/Choose")
	equal(scene.grid.rooms().size(), 2)
	await press("Dialog/Confirm")
	equal([scene.grid.rooms().size(), get_tree().paused], [1, false])


func test_leaving_offers_to_save_first_when_it_cannot_autosave():
	write("user://autosaves", "a file in the folder's place")
	await open_saves("MainMenu")
	await press("Dialog/Other")
	await press("SaveMenu/Back")
	equal(scene.scene_file_path, VAULT)
	await press("PauseMenu/MainMenu")
	await press("Dialog/Other")
	await press("Slot5/Choose")
	equal([scene.scene_file_path, SaveManager.slot_info(5).state], [MAIN_MENU, "ok"])


func test_moving_the_camera_is_not_progress():
	SaveManager.save_slot(1)
	at("Camera").position += Vector2(50, 0)
	check(not SaveManager.has_unsaved_progress())


func test_a_card_shows_the_local_date_and_the_playtime():
	SaveManager.save_slot(1)
	var info = SaveManager.slot_info(1)
	edit(slot_path(1), str(info.saved_at), "1798232400")
	write(
		slot_path(1),
		RegEx.create_from_string('(?<="playtime": )[^,]+').sub(read(slot_path(1)), "3900")
	)
	await open_saves("Load")
	equal(at("Slot1/Playtime").text, "В игре: 1 ч 05 мин")
	# That is 21:00 UTC the day before. Windows takes no time zone from the environment.
	if OS.get_name() != "Windows":
		equal(at("Slot1/Date").text, "26.12.2026 02:00")

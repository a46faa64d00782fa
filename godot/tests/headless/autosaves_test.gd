extends "res://godot/tests/support/game_test.gd"


func before_each():
	super()
	await start()


func days_saved():
	var saves = Array(SaveManager.autosaves_of(scene.grid.about().id))
	return saves.map(func(save): return SaveManager.autosave_info(save).vault.date.day)


func pass_days(count):
	for day in count:
		scene.time.advance(scene.time.ticks_per_day())
		await frames()


func test_each_day_is_autosaved_beside_the_slots():
	SaveManager.save_slot(1)
	var slot = read(slot_path(1))
	await pass_days(2)
	equal(days_saved(), [3, 2, 1])
	equal([read(slot_path(1)), DirAccess.get_files_at("user://saves").size()], [slot, 1])


func test_leaving_autosaves_without_a_question_and_continue_opens_the_newest_of_either_sort():
	SaveManager.save_slot(1)
	scene.time.advance(123)
	var left = scene.grid.to_json()
	at("PauseMenu").open()
	await press("PauseMenu/MainMenu")
	contains(at("Latest").text, "Заря, день 1")
	await press("Continue")
	equal(scene.grid.to_json(), left)

	scene.time.advance(5)
	SaveManager.save_slot(2)
	edit(slot_path(2), '"saved_at": 1', '"saved_at": 2')
	await open(MAIN_MENU)
	await press("Continue")
	equal(scene.time.tick(), 128)


func test_load_lists_each_vaults_autosaves_and_deletes_only_one_vaults():
	await pass_days(1)
	await start("sandbox", "Menu")
	await open(MAIN_MENU)
	await press("Load")
	var names = range(at("Vaults").item_count).map(at("Vaults").get_item_text)
	equal([shown("Autosaves"), names], [true, ["Menu, день 1", "Заря, день 2"]])
	await press("DeleteAutosaves")
	await press("SaveMenu/Dialog/Confirm")
	equal([at("Vaults").item_count, at("Days").item_count], [1, 2])
	at("Days").select(1)
	await press("LoadAutosave")
	equal([scene.grid.about().name.ru, scene.time.tick()], ["Заря", 0])


func test_a_failed_autosave_is_told_and_the_game_goes_on():
	erase("user://autosaves")
	write("user://autosaves", "a file in the folder's place")
	scene.time.advance(scene.time.ticks_per_day())
	check(not shown("Notice"), "the day's autosave is written while the game goes on")
	await SaveManager.autosave_failed
	contains(at("NoticeText").text, "Автосохранение не удалось")
	check(shown("Notice") and SaveManager.has_unsaved_progress())


func test_a_defeat_explains_itself_and_offers_a_day_before_the_trouble():
	var food_lasts = scene.grid.stocks().food.hours_left
	await pass_days(12)
	check(shown("Defeat") and scene.time.is_lost())
	contains(at("Story").text, "Еда: запас кончился на")
	contains(at("Story").text, "Голод — причина")
	equal(SaveManager.autosave(), "game_over")
	SaveManager.save_slot(1)
	await load_slot(1)
	await press("Defeat/Return")
	check(scene.people.population() > 0 and not shown("Defeat"))
	check(
		(
			scene.grid.stocks().food.hours_left >= 24
			and scene.grid.stocks().food.hours_left < food_lasts + 1
		)
	)

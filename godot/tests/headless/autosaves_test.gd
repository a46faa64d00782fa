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


func leave():
	at("PauseMenu").open()
	await press("PauseMenu/MainMenu")


func autosave_files():
	return files_under("user://autosaves", "").map(func(path): return [path, read(path)])


func test_leaving_with_nothing_changed_writes_nothing():
	scene.time.advance(100)
	SaveManager.save_slot(1)
	scene.time.advance(1200)
	await leave()
	var before = autosave_files()
	await load_slot(1)
	await leave()
	equal(autosave_files(), before)
	await press("Continue")
	equal(scene.time.tick(), 1300)


func test_going_back_starts_a_line_that_load_shows_apart_and_can_delete():
	var vault = scene.grid.about().id
	SaveManager.save_slot(1)
	await pass_days(3)
	var first = SaveManager.autosaves_of(vault)
	await load_slot(1)
	await pass_hours(24 - Reports.date(scene.grid).hour)
	await leave()
	await press("Continue")
	await pass_days(1)
	await leave()
	var lines = SaveManager.autosave_lines(vault)
	equal([lines.size(), lines[0].size(), lines[1]], [2, 2, first])

	await press("Load")
	at("SaveMenu/Tabs").current_tab = 1
	contains(
		at("Days").get_item_text(0), "Ветка 2  ·  сохранена последней  ·  2 сохранения  ·  до дня 3"
	)
	contains(at("Days").get_item_text(3), "Ответвилась в день 1")
	contains(at("Days").get_item_text(4), "Ветка 1  ·  4 сохранения  ·  до дня 4")
	contains(at("DiskUse").text, Phrases.file_size(SaveManager.autosaves_size()))
	await press("DeleteLine")
	await press("SaveMenu/Dialog/Confirm")
	equal([SaveManager.autosaves_of(vault), shown("DeleteLine")], [first, false])


func test_the_line_whose_heading_was_clicked_is_deleted_and_the_played_one_is_warned_of():
	var vault = scene.grid.about().id
	SaveManager.save_slot(1)
	await pass_days(1)
	await load_slot(1)
	await pass_days(1)
	var played = SaveManager.autosave_lines(vault)[0]
	at("PauseMenu").open()
	await press("PauseMenu/Load")
	at("SaveMenu/Tabs").current_tab = 1
	contains(at("Days").get_item_text(0), "Ветка 2  ·  текущая")
	await press("DeleteLine")
	contains(at("SaveMenu/Dialog/Text").text, "Вы сейчас играете")
	await press("SaveMenu/Dialog/Cancel")

	contains(at("Days").get_item_text(3), "Ветка 1")
	at("Days").select(3)
	at("Days").item_selected.emit(3)
	equal(at("DeleteLine").text, "Удалить ветку 1")
	await press("DeleteLine")
	check("Вы сейчас играете" not in at("SaveMenu/Dialog/Text").text)
	await press("SaveMenu/Dialog/Confirm")
	equal(SaveManager.autosaves_of(vault), played)
	equal([14_200, 1_260_000].map(Phrases.file_size), ["15 кБ", "1,3 МБ"])


func test_a_save_of_other_data_opens_tells_what_it_lost_and_is_kept():
	SaveManager.save_slot(1)
	edit(slot_path(1), '"kind": "generator"', '"kind": "[b]sauna"')
	edit(slot_path(1), '"stocks": {\n      "power"', '"stocks": {"gold": 12,\n      "power"')
	var original = read(slot_path(1))
	equal(SaveManager.slot_info(1).state, "ok")
	await load_slot(1)
	check(shown("SetAside") and Vector2i(3, 2) in scene.grid.tunnels())
	for part in ["свободны): [b]sauna (1)", "запасы: gold (12)", "slot_1.json.original"]:
		contains(at("Things").text, part)
	await press("SetAside/Back")
	for count in 3:
		await pass_days(1)
		SaveManager.save_slot(1)
	equal(read(slot_path(1) + ".original"), original)
	await load_slot(1)
	check(not shown("SetAside"))


func test_each_released_save_opens_in_the_game_and_plays_on():
	var folder = ProjectSettings.globalize_path("res://rust/storage/tests/fixtures/released")
	equal(DirAccess.get_files_at(folder).size(), 4)
	for file in DirAccess.get_files_at(folder):
		var text = read(folder.path_join(file))
		var saved = JSON.parse_string(text).vault
		write(slot_path(1), text)
		await load_slot(1)
		equal([shown("SetAside"), scene.people.population()], [false, saved.dwellers.size()])
		equal([shown("NewAct"), at("NewAct/Kicker").text], [true, "Что нового"])
		labelled("NewAct", "Дней отсрочки")
		await press("NewAct/Back")
		await pass_hours(3)
		equal([scene.time.tick(), SaveManager.autosave()], [int(saved.tick) + 300, ""])
	equal(SaveManager.save_slot(1), "")
	await load_slot(1)
	check(not shown("NewAct"), "what is new is told twice")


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
	var graves = Reports.memorial(scene.grid)
	for grave in graves:
		contains(at("Defeat/Dead").text.replace("\u00a0", " "), Phrases.local(grave.death.name))
	await frames()
	var picture = at("Defeat/Picture").scene
	equal([picture.name, picture.find_child("RoleA").look], [&"Food", graves[0].death.look])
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

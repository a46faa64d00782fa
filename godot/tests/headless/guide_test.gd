extends "res://godot/tests/support/game_test.gd"

const FARM = Vector2i(5, 2)


func guided(scenario = "standard"):
	await start(scenario)
	scene.guide.tick_time = 0.01
	scene.guide.start()
	await frames()


func action():
	await frames()
	await until(func(): return at("GuideCard/Action").text != tr("Done!"), "the next cue")
	return at("GuideCard/Action").text


func test_the_switch_is_on_only_for_a_first_game_and_never_for_the_sandbox():
	await open(MAIN_MENU)
	await press("NewGame")
	at("Scenarios/sandbox").button_pressed = true
	check(at("Guided").disabled and not at("Guided").button_pressed)
	at("Scenarios/deep").button_pressed = true
	await press("NewGameMenu/Start")
	await press("Opening/Skip")
	check(shown("GuideCard") and scene.clock.speed_level == 1 and not get_tree().paused)
	await open(MAIN_MENU)
	await press("NewGame")
	check(not at("Guided").button_pressed)
	await press("NewGameMenu/Start")
	await press("Opening/Skip")
	check(not shown("GuideCard"))


func test_it_asks_for_whatever_runs_out_first():
	await guided()
	contains(await action(), "Ферма")
	scene.grid.demolish(Vector2i(3, 2))
	rewrite(func(vault): vault.stocks.power = 5)
	contains(await action(), "Генератор")


func test_an_undone_room_is_asked_for_again():
	await guided()
	scene.grid.build("farm", FARM)
	equal(at("GuideCard/Icon").texture, at("GuideCard").tick_icon)
	contains(await action(), "Перетащите")
	scene.grid.undo()
	contains(await action(), "Ферма")
	scene.grid.build("farm", FARM)
	scene.people.staff()
	contains(await action(), "гостю")


func test_a_cell_that_joins_a_manned_room_is_given_a_worker_too():
	await guided()
	scene.guide.start(["build"])
	scene.grid.build("water", Vector2i(6, 1))
	contains(await action(), "Перетащите")
	scene.people.assign(at("GuidePointer").targets[0], Vector2i(6, 1))
	equal([] + scene.guide.done, ["build", "widen", "assign"])


func test_with_nobody_at_the_door_the_other_steps_go_first():
	await guided()
	scene.guide.start(["build", "assign"])
	scene.people.turn_away(scene.people.visitors()[0].id)
	contains(await action(), "Расставить всех")
	scene.guide.start(Guide.STEPS.filter(func(step): return step != "hire"))
	contains(await action(), "Дождитесь")
	scene.time.advance(scene.time.ticks_per_day())
	await until(func(): return "Щёлкните" in at("GuideCard/Action").text, "the visitor")


func test_a_step_done_out_of_turn_is_counted_but_does_not_tick_the_card():
	await guided()
	scene.clock.speed_level = 2
	check(at("GuideCard/Icon").texture != at("GuideCard").tick_icon)
	contains(await action(), "Ферма")
	equal(at("GuideCard/Count").text, "Готово 1 из 7")


func test_the_arrow_keeps_off_the_hints_and_the_site_comes_wholly_into_view():
	await guided()
	var pointer = at("GuidePointer")
	var hints = at("Advice/Hint").get_global_rect()
	var button = Rect2(hints.get_center().x, at("Toolbar").global_position.y + 4, 40, 40)
	check(pointer.arrow_place(button).origin.y <= hints.position.y)

	var site = Cells.rect_of(Advice.remedy(scene.grid).cell)
	scene.camera.load_data({"position": site.get_center() + Vector2(630 / 3.0, 0), "zoom": 3.0})
	scene.selection.choose_tool("farm")
	await action()
	await settle()
	check(pointer.field.get_global_rect().encloses(pointer.area_of(site)))


func test_it_says_what_is_lacking_for_a_step():
	await guided()
	scene.guide.start(["build", "assign"])
	scene.grid.demolish(Vector2i(5, 0))
	contains(await action(), "Жилой отсек")
	rewrite(func(vault): vault.stocks.materials = 0)
	contains(await action(), "Накопите")


func test_every_step_has_a_cue_in_a_razed_vault_and_defeat_ends_it():
	await guided()
	for room in scene.grid.rooms():
		for column in room.width:
			scene.grid.demolish(room.cell + Vector2i(column, 0))
	for count in Guide.STEPS.size() + 1:
		scene.guide.start(Guide.STEPS.slice(0, count))
		check(await action() != "")
	scene.time.advance(scene.time.ticks_per_day() * 20)
	check(shown("Defeat") and not shown("GuideCard"))


func test_a_gamepad_is_told_its_own_buttons():
	await guided()
	Devices.last = DeviceService.Device.PAD
	contains(await action(), "Нажимайте RB")
	scene.guide.start(["build", "assign", "hire"])
	contains(await action(), "Нажимайте Y")
	scene.hud.focus.enter(at("Toolbar"))
	contains(await action(), "нажмите A")


func test_edited_or_missing_progress_never_stops_a_load():
	await guided()
	SaveManager.save_slot(1)
	var save = JSON.parse_string(read(slot_path(1)))
	var path = save.nodes.keys().filter(func(key): return key.ends_with("Guide"))[0]
	var text = read(slot_path(1))
	for case in [
		['"done": ["staff", 7, "staff", "no_such", null]', ["staff"]],
		['"done": "all"', null],
		['"other": 1', null],
	]:
		var edited = RegEx.create_from_string('"done":\\s*\\[\\s*\\]').sub(text, case[0])
		check(edited != text)
		write(slot_path(1), edited)
		await load_slot(1)
		equal(([] + scene.guide.done) if shown("GuideCard") else null, case[1])
	write(slot_path(1), text.replace(path, path + "Gone"))
	await load_slot(1)
	check(not shown("GuideCard"))


func test_once_skipped_it_does_no_work_and_stays_away_after_a_load():
	await guided()
	await press("GuideCard/Skip")
	check(not at("GuidePointer").is_processing())
	check(scene.guide.get_children().all(func(timer): return timer.is_stopped()))
	SaveManager.save_slot(1)
	await load_slot(1)
	check(not shown("GuideCard"))

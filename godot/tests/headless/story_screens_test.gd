extends "res://godot/tests/support/game_test.gd"
## The screens of a decision and of the ending, and the choice of a difficulty.


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)
	await start()


func tap(keycode):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.keycode = keycode
		event.physical_keycode = keycode
		event.pressed = is_down
		get_viewport().push_input(event)
		await frames()


func click(path):
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = at(path).get_global_rect().get_center()
		event.pressed = is_down
		get_viewport().push_input(event, true)
		await frames(1)


func is_waiting():
	return not scene.campaign.question().is_empty()


func test_a_decision_waits_in_its_alert_can_be_put_off_and_is_answered_by_keys():
	var asked = {"type": "asked", "event": "road_weights"}
	scene.clock.speed_level = 3
	scene.grid.happened.emit(asked)
	equal(scene.clock.speed_level, 1)
	for reaction in [["nothing", 3], ["stop", 0]]:
		GameSettings.set_value("on_decision", reaction[0])
		scene.clock.speed_level = 3
		scene.grid.happened.emit(asked)
		equal(scene.clock.speed_level, reaction[1])
	scene.clock.choose_speed(0)
	equal(scene.clock.speed_level, 1)
	scene.clock.speed_level = 0
	await ask("road_weights")
	check(not shown("Decision"))
	at("Decision").deaf_time = 0.0
	await press("Alerts/decision_all")
	var decision = scene.campaign.question()
	var tick = scene.time.tick()
	scene.clock.speed_level = 3
	await frames(10)
	scene.clock.speed_level = 0
	equal([scene.time.tick(), at("Cast/Name").text], [tick, decision.cast.a.name.ru])
	check(shown("Answers/hush/Default") and not shown("Answers/tell/Default"))
	await tap(KEY_ENTER)
	await tap(KEY_ESCAPE)
	check(is_waiting() and not shown("Decision"))
	for keycode in [KEY_V, KEY_RIGHT, KEY_ENTER]:
		await tap(keycode)
	var entry = scene.campaign.journal().filter(func(one): return "chosen" in one)[-1]
	equal([entry.answer, at("Result").text, is_waiting()], ["tell", entry.result.ru, false])
	await tap(KEY_ENTER)
	check(not shown("Decision"))
	await ask("road_book", entry.number)
	scene.show_decision()
	contains(at("Cause").text, entry.title.ru)


func test_a_click_meant_for_something_else_answers_nothing():
	await ask("road_weights")
	at("Decision").deaf_time = 60.0
	scene.show_decision()
	await frames(6)
	await click("Answers/tell/Give")
	check(is_waiting())
	at("Decision").deaf_time = 0.0
	await click("Answers/tell/Give")
	check(not is_waiting())


func test_an_answer_that_cannot_be_given_says_why():
	await ask("road_weights")
	rewrite(func(vault): vault.stocks.materials = 0)
	scene.show_decision()
	check(at("Answers/cast/Give").disabled and not at("Answers/tell/Give").disabled)
	equal(at("Answers/cast/Reason").text, Phrases.refusal("too_expensive"))


func test_a_load_resumes_at_the_decision_and_silence_is_told_in_the_news():
	await ask("road_weights")
	var decision = scene.campaign.question()
	SaveManager.save_slot(1)
	await load_slot(1)
	equal([shown("Decision"), at("Decision/Title").text], [true, decision.title.ru])
	at("Decision").close()
	await pass_hours(ceili(decision.hours_left))
	labelled("News", "«%s» — решили без вас" % decision.title.ru)


func test_a_win_is_saved_and_told_and_play_goes_on():
	var name_of = scene.people.dwellers()[0].name.ru
	await win_campaign()
	equal(at("Ending/Title").text, scene.campaign.ending().name.ru)
	contains(at("Founders").text, name_of)
	var latest = SaveManager.autosaves_of(scene.grid.about().id)[0]
	equal(int(SaveManager.autosave_info(latest).vault.tick), scene.time.tick())
	await press("Ending/Back")
	check(HudFocus.is_free(get_viewport()))
	scene.headquarters.ending_requested.emit()
	await press("Ending/MainMenu")
	check(scene is MainMenu)


func test_the_ending_waits_for_an_open_screen():
	await win_campaign()
	await press("Ending/Back")
	scene.show_graphs()
	scene.show_ending()
	check(not shown("Ending"))
	at("Graphs").close()
	await frames()
	check(shown("Ending") and at("Ending").is_ancestor_of(focus()))


func test_the_defeat_counts_the_fallen():
	var death = {"name": {"ru": "Ия", "en": "Iya"}, "sex": "female", "tick": 0, "incident": "fire"}
	rewrite(func(vault): vault.history.deaths = [death, death])
	at("Defeat").explain(scene.grid)
	contains(at("Defeat/Story").text, "Происшествия — причина 2")


func test_a_new_game_has_the_chosen_difficulty_unless_it_has_no_campaign():
	await open(MAIN_MENU)
	await press("NewGame")
	at("Scenarios/sandbox").button_pressed = true
	check(at("Difficulties/harsh").disabled)
	at("Scenarios/deep").button_pressed = true
	check(at("Difficulties/normal").button_pressed)
	at("Difficulties/harsh").button_pressed = true
	var rules = VaultGrid.new().DATA.campaign
	equal(at("AboutDifficulty").text, rules.difficulties.harsh.description.ru)
	var promised = at("Aim").text
	await press("NewGameMenu/Start")
	contains(promised, scene.grid.DATA.campaign.project.description.ru)
	equal(scene.grid.about().difficulty, "harsh")

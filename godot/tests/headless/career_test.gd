extends "res://godot/tests/support/game_test.gd"
## The extras, and the ruins as a game of their own.

const Eyes = preload("res://godot/tests/support/monkey/eyes.gd")
const Hands = preload("res://godot/tests/support/monkey/hands.gd")
const WayOut = preload("res://godot/tests/support/monkey/way_out.gd")
const WAIT = {"type": "wait"}


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)


func state():
	return scene.career.run().state()


func on_disk():
	var career = RuinsCareer.new()
	equal(career.load(), "ok")
	return career.run().state()


func act(action):
	equal(scene.career.run().act(action), "")
	at("Ruins").turn_played.emit()


func play_out(choose):
	while "outcome" not in state():
		act(choose.call())
	equal(on_disk(), state())
	at("Ruins").close()
	at("Ruins").finished.emit(state().outcome)
	await frames()


func win():
	await play_out(scene.career.run().advice)
	equal(state().outcome, "won")


func leave():
	at("Ruins").menu_requested.emit()
	await press("CareerPause/Leave")


## A file in place of the folder makes every save fail.
func block_saving():
	erase("user://saves")
	write("user://saves", "")


func test_the_extras_lead_to_the_ruins_and_back():
	await open(MAIN_MENU)
	await press("List/Extras")
	await press("ExtrasMenu/Play")
	check(scene is CareerScene and at("Continue").disabled)
	equal(focus().name, &"NewGame")
	equal(at("Levels").get_child_count(), 10)
	equal([at("Level1/Choose").disabled, at("Level2/Choose").disabled], [false, true])
	equal([at("Level1/Count").text, at("Level1/Foes").get_child_count()], ["Врагов: 4", 3])
	await press("CareerMenu/Back")
	check(scene is MainMenu and get_tree().auto_accept_quit)
	check(not FileAccess.file_exists(CAREER_SAVE))


func test_it_saves_on_beginning_every_25_turns_and_on_leaving():
	await open_career(0)
	await press("NewGame")
	check(shown("Ruins") and not shown("CareerMenu"))
	equal(on_disk(), state())
	for turn in 24:
		act(WAIT)
	equal(on_disk().turn, 0)
	act(WAIT)
	equal(on_disk().turn, 25)
	act(scene.career.run().advice())
	var left = state()
	await leave()
	equal([focus().name, shown("Ruins"), Sounds.music], [&"Continue", false, "menu"])
	await open(CAREER)
	await press("Continue")
	equal(at("Ruins").run.state(), left)


func test_a_win_offers_the_next_level_and_the_last_has_a_closing_text():
	await open_career(8)
	await press("Level9/Choose")
	await win()
	equal([focus().text, at("Level9/State").text], ["Дальше: уровень 10", "пройден"])
	equal(at("CareerMenu/LevelValue").text, str(state().hero.level))
	check(not shown("CareerDialog") and not at("Level10/Choose").disabled)
	await press("Next")
	equal(state().depth, 10)
	await win()
	equal(at("CareerDialog/Title").text, "Смена окончена")
	await press("CareerDialog/Cancel")
	check(not shown("CareerMenu/Next") and focus().name == "NewGame")


func test_a_death_ends_the_hero_and_closes_nothing():
	await open_career(9, {"health": 1, "most_health": 1, "damage": 1, "knives": 0})
	await press("Level10/Choose")
	var run = scene.career.run()
	await play_out(
		func():
			var to = run.route(state().exit)[0] - state().at
			var ways = {Vector2i.UP: "north", Vector2i.DOWN: "south", Vector2i.LEFT: "west"}
			return {"type": "go", "way": ways.get(to, "east")}
	)
	equal([state().outcome, focus().text], ["died", "Снова уровень 10"])
	equal(at("CareerMenu/HealthValue").text, str(RuinsCareer.new().about().hero.health))


func test_nothing_is_given_up_unasked():
	await open_career(3)
	await press("NewGame")
	contains(at("CareerDialog/Text").text, "новичок")
	await press("CareerDialog/Cancel")
	await press("Level3/Choose")
	await leave()
	var begun = state()
	for button in ["Level2/Choose", "NewGame"]:
		await press(button)
		contains(at("CareerDialog/Text").text, "Уровень 3 не закончен")
		await press("CareerDialog/Cancel")
		equal(on_disk(), begun)
	await press("NewGame")
	await press("CareerDialog/Confirm")
	equal([on_disk().depth, on_disk().hero], [1, RuinsCareer.new().about().hero])
	equal(scene.career.about().won, 3)


func test_a_damaged_save_is_told_of_and_set_aside():
	write(CAREER_SAVE, "?")
	await open(CAREER)
	contains(at("CareerDialog/Text").text, "career.json.damaged")
	check(shown("CareerDialog/Detail"))
	await press("CareerDialog/Cancel")
	await press("CareerMenu/Back")
	equal(read(CAREER_SAVE), "?")
	await open(CAREER)
	await press("CareerDialog/Cancel")
	await press("NewGame")
	equal([read(CAREER_SAVE + ".damaged"), on_disk().depth], ["?", 1])


func test_a_backup_is_told_of():
	await open_career(0)
	await press("NewGame")
	act(WAIT)
	await leave()
	write(CAREER_SAVE, "")
	await open(CAREER)
	equal(at("CareerDialog/Title").text, "Загружена резервная копия")
	await press("CareerDialog/Cancel")
	equal([focus().name, state().turn], [&"Continue", 0])


func test_a_newer_save_is_kept_and_its_failure_is_told_once():
	write(CAREER_SAVE, '{"version": 99}')
	await open(CAREER)
	contains(at("CareerDialog/Text").text, Phrases.failure("newer"))
	await press("CareerDialog/Cancel")
	scene.level_seed = "1"
	await press("NewGame")
	equal(at("CareerDialog/Title").text, "Не удалось сохранить")
	check(not at("Ruins").can_process())
	await press("CareerDialog/Cancel")
	for turn in 25:
		act(WAIT)
	check(not shown("CareerDialog") and at("Ruins").can_process())
	await leave()
	contains(at("CareerDialog/Text").text, Phrases.failure("newer"))
	await press("CareerDialog/Confirm")
	await press("CareerMenu/Back")
	check(scene is MainMenu, "it asks twice about the same turns")
	equal(read(CAREER_SAVE), '{"version": 99}')


func test_closing_the_window_asks_if_the_save_fails_and_leaving_can_try_again():
	await open_career(0)
	await press("NewGame")
	act(WAIT)
	block_saving()
	at("Ruins").menu_requested.emit()
	scene.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	check(not get_tree().auto_accept_quit and not shown("CareerPause"))
	contains(at("CareerDialog/Text").text, Phrases.failure("write_failed"))
	await press("CareerDialog/Cancel")
	await leave()
	await press("CareerDialog/Other")
	check(shown("CareerDialog") and shown("Ruins"))
	erase("user://saves")
	await press("CareerDialog/Other")
	check(shown("CareerMenu") and not shown("CareerDialog"))
	equal(on_disk().turn, 1)


func test_each_device_alone_finds_the_way_out():
	var way_out = WayOut.new(Hands.new(get_window()), Eyes.new(get_tree()), get_tree())
	for device in DeviceService.Device.values():
		await open_career(0)
		await press("NewGame")
		check(await way_out.take(device), "from a level, by %d" % device)
		await press("List/Extras")
		check(await way_out.take(device), "from the extras, by %d" % device)

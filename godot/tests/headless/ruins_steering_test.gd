extends "res://godot/tests/support/crawling_test.gd"

## The foe is out of sight until the hero has gone a few steps.
const AMBUSH = "################# #@..........B..># #################"


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)


func test_no_press_is_lost_to_an_animation():
	GameSettings.set_value("reduced_motion", false)
	await enter("@..... ......")
	for code in [KEY_D, KEY_RIGHT, KEY_S, KEY_D, KEY_W, KEY_SPACE]:
		key(code, true)
		key(code, false)
	equal([hero_at(), turn(), heard.count("turn")], [Vector2i(3, 0), 6, 6])
	var hero = screen.board.hero
	await until(func(): return hero.position == RuinsArt.middle_of(Vector2i(3, 0)), "the figure")
	equal(hero.facing, Vector2i.UP)


func test_a_rebound_key_works():
	GameSettings.bind_key("move_right", 0, KEY_L)
	GameSettings.bind_key("stop_time", 0, KEY_K)
	await enter("@...")
	await tap([KEY_D, KEY_SPACE, KEY_L, KEY_K])
	equal([hero_at(), turn(), part("Wait/Key").text], [Vector2i(1, 0), 2, "K"])


func test_a_held_key_stops_when_a_foe_appears():
	await enter(AMBUSH)
	key(KEY_D, true)
	await until(func(): return run.state().foes.size() == 1, "the foe")
	var stopped = turn()
	key(KEY_D, true, true)
	await linger()
	key(KEY_D, false)
	check(stopped > 1, "it never repeated")
	equal(turn(), stopped)


func test_a_held_d_pad_stops_short_of_a_sentry_and_never_strikes():
	await enter("@....O")
	await pad_button(JOY_BUTTON_DPAD_RIGHT, true)
	await until(func(): return hero_at().x == 3, "the third step")
	await linger()
	await pad_button(JOY_BUTTON_DPAD_RIGHT, false)
	equal([turn(), run.state().hero.health], [3, run.state().hero.most_health])


func test_esc_drops_the_aim_before_it_asks_for_the_menu():
	await enter("@...O")
	await tap([KEY_E])
	equal(screen.board.marks.flights, {"east": Vector2i(4, 0)})
	await tap([KEY_ESCAPE])
	equal([screen.board.marks.flights, heard], [{}, []])
	await tap([KEY_ESCAPE])
	await pad([JOY_BUTTON_START])
	equal([heard, screen.visible], [["menu", "menu"], true])


func test_the_mouse_throws_toward_a_click():
	await enter("@...O .....")
	click(Vector2i(3, 1), MOUSE_BUTTON_RIGHT)
	equal([screen.board.marks.picked, turn()], ["east", 0])
	click(Vector2i(3, 1))
	equal([hero_at(), run.state().foes[0].health, part("Knives").text], [Vector2i.ZERO, 2, "1"])


func test_a_click_walks_along_the_trail():
	await enter("###### #@.#.# ##.#.# ##...# ######")
	hover(Vector2i(2, 2))
	equal(Array(screen.board.marks.trail), [Vector2i(2, 1), Vector2i(2, 2)])
	click(Vector2i(4, 1))
	await walked()
	equal([hero_at(), turn()], [Vector2i(4, 1), 7])


func test_a_walk_stops_at_a_foe_and_then_a_click_takes_one_step():
	await enter(AMBUSH)
	click(part("Minimap").global_position + part("Minimap").point_of(Vector2i(15, 1)))
	await walked()
	equal([hero_at().x, run.state().foes.size()], [5, 1])
	await frames()
	click(Vector2i(8, 1))
	await linger()
	equal(hero_at().x, 6)


func test_any_key_ends_a_walk():
	await enter("######### #@.....># #########")
	for code in [KEY_ESCAPE, KEY_J]:
		var before = turn()
		for press in [KEY_V, code]:
			key(press, true)
			key(press, false)
		await linger()
		equal(turn(), before + 1)
	check("menu" not in heard)


func test_a_click_looks_at_a_far_foe_and_strikes_a_near_one():
	await enter("O..@O")
	click(Vector2i(0, 0))
	hover(Vector2i(2, 0))
	equal([turn(), part("LookCard").visible, part("FoeHealth").text], [0, true, "5 / 5"])
	click(Vector2i(4, 0))
	equal([turn(), part("FoeHealth").text], [1, "3 / 5"])


func test_the_look_goes_round_the_foes_from_the_nearest():
	await enter("C...@.O..B")
	var names = []
	for press in 4:
		await tap([KEY_TAB])
		names.append(part("LookTitle").text if part("LookCard").visible else "")
	equal([names, turn()], [["Истукан", "Шмыгун", "Дозорный", ""], 0])


func test_a_gamepad_reaches_the_buttons():
	await enter("@..O")
	await pad([JOY_BUTTON_X, JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_Y, JOY_BUTTON_B])
	equal([turn(), run.state().hero.knives, focus().name], [2, 1, &"Board"])
	await pad([JOY_BUTTON_Y, JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_UP])
	equal([turn(), focus().name], [2, &"TurnBack"])
	await pad([JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A])
	equal([run.state().get("outcome"), shown("EndCard")], ["turned_back", true])


func test_nothing_reaches_the_vault_beneath():
	await start()
	await enter("@.... .....", {}, at("PauseMenu").get_parent())
	var camera = scene.find_children("*", "VaultCamera", true, false)[0]
	var before = [camera.position, camera.zoom, scene.clock.speed_level, scene.selection.tool]
	await tap([KEY_1, KEY_X, KEY_R, KEY_C, KEY_G, KEY_F2, KEY_EQUAL, KEY_SPACE, KEY_D, KEY_ESCAPE])
	for point in [Vector2(640, 20), Vector2(640, 690), Vector2(100, 60), Vector2(1200, 600)]:
		click(point, MOUSE_BUTTON_WHEEL_UP)
	click(Vector2(640, 690))
	await linger()
	equal([camera.position, camera.zoom, scene.clock.speed_level, scene.selection.tool], before)
	check(get_tree().get_nodes_in_group(Overlay.OPEN_GROUP) == [screen], "another screen opened")

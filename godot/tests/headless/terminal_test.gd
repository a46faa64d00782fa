extends "res://godot/tests/support/pad_test.gd"
## The shelf, a running cartridge, and what the vault makes of them.

const Hands = preload("res://godot/tests/support/monkey/hands.gd")
const RECORD = "function Frame() { if (game.isKeyDown(KEY_SPACE)) system.reportScore(5) }"

var _hands


func before_each():
	super()
	_hands = Hands.new(get_window())


func play(script, files = {}):
	write_cartridge("mine", script, files)
	await open(TERMINAL)
	await play_cartridge("mine")


func tap(key, modifiers = []):
	_hands.tap(key, modifiers)
	await frames()


func open_from_lounge():
	labelled("Card", tr("Terminal…")).pressed.emit()
	await frames()


func cheer():
	var terms = scene.people.dweller(scene.people.dwellers()[0].id).mood_target.terms
	return terms.filter(func(term): return term.why == "record").map(func(term): return term.value)


func test_the_extras_lead_to_both_games_and_back():
	await open(MAIN_MENU)
	await press("List/Extras")
	await press("Terminal/Play")
	equal(
		range(at("Shelf").item_count).map(at("Shelf").get_item_text), ["Луговой рывок", "Sky Angel"]
	)
	for title in ["Луговой рывок", "Sky Angel"]:
		await play_cartridge(title)
		await tap(KEY_ENTER)
		await frames(30)
		equal([at("Screen").is_running(), shown("Log"), Sounds.music], [true, false, ""])
		await tap(KEY_Q, [KEY_CTRL])
		equal([at("Screen").is_running(), focus().name, Sounds.music], [false, &"Shelf", "menu"])
	await tap(KEY_ESCAPE)
	check(scene is MainMenu)


func test_a_new_cartridge_is_chosen_and_works():
	await open(TERMINAL)
	await press("New")
	equal(at("Name").text, "Моя игра 1")
	contains(at("Status").text, OS.get_user_data_dir().path_join("cartridges").get_file())
	check(FileAccess.file_exists("user://cartridges/my-game-1/scripts/main.js"))
	await press("Details/Play")
	await logged("Ловите гайки")
	check(at("Screen").is_running())


func test_a_folder_that_is_no_cartridge_says_why():
	write("user://cartridges/empty/main.js", "")
	write_cartridge("wide", "", {"cartridge.json": '{"width": "wide"}'})
	await open(TERMINAL)
	for case in [["empty", "нет файла scripts/main.js"], ["wide", "cartridge.json: width"]]:
		await choose_cartridge(case[0])
		contains(at("About").text, case[1])
		check(at("Details/Play").disabled)


func test_f5_and_esc_are_the_cartridge_s_and_ctrl_f5_reads_it_again():
	await play(
		"function Frame() { if (game.isKeyDown(KEY_F5) && game.isKeyDown(KEY_ESCAPE)) lost() }"
	)
	_hands.tap(KEY_F5)
	await tap(KEY_ESCAPE)
	await logged("scripts/main.js:1: ReferenceError")
	contains(at("Cause").text, "scripts/main.js:1")
	equal(focus().name, &"Again")
	write_cartridge("mine", "function Init() { system.writeMessage('mended') }")
	await tap(KEY_F5, [KEY_CTRL])
	await logged("mended")
	equal(
		[at("Log").get_parsed_text(), shown("End"), at("Screen").is_running()],
		["mended", false, true]
	)


func test_degrees_are_offered_and_a_pair_keeps_one_line():
	var turns = "game.loadSprite('a.png').setAngle(90); var n = 0;"
	await play(turns + "function Frame() { system.writePair('n', Math.min(++n, 3)) }")
	await logged("n = 3")
	equal([at("Log").get_parsed_text().count("n = "), shown("Degrees")], [1, true])
	for accept in [tap.bind(KEY_D, [KEY_CTRL]), pad.bind("LB")]:
		check(shown("Degrees"))
		await accept.call()
		contains(read("user://cartridges/mine/cartridge.json"), '"angles": "degrees"')
		equal([shown("Degrees"), at("Screen").is_running()], [false, true])
		write("user://cartridges/mine/cartridge.json", "{}")
		await tap(KEY_F5, [KEY_CTRL])


func test_a_close_handler_asks_first_but_a_second_eject_leaves():
	var question = "console.log('sure?'); function Frame() { return !game.isKeyDown(KEY_X) }"
	var script = "function Init() { system.setCloseHandlerScript('bye') }"
	await play(script, {"scripts/bye.js": question})
	for answer in ["X", "Back"]:
		await pad("Back")
		await logged("sure?")
		contains(at("Player/Leave").text, "Извлечь сразу")
		await pad(answer)
		check(not shown("Player"))
		await play_cartridge("mine")


func test_a_cartridge_s_words_stay_text():
	var script = "game.setGameTitle('Load'); system.writeMessage('[b]%s{0}\\0[/b]');"
	await play(script + "function Render() { game.loadText('', 'a\\0\\ud800', 9).printTo(0, 0) }")
	await logged("[b]%s{0}[/b]")
	equal(at("Player/Title").atr(at("Player/Title").text), "Load")


func test_a_gamepad_presses_keys_and_leaves_by_back():
	var names = ["LEFT", "UP", "SPACE", "ESCAPE", "X", "Z", "ENTER"]
	var says = func(key): return "if (game.isKeyPressed(KEY_%s)) console.log('%s');" % [key, key]
	await play("function Frame() { %s }" % "".join(names.map(says)))
	await pad("Left")
	_hands.lean(JOY_AXIS_LEFT_Y, -1.0)
	await frames()
	_hands.let_go()
	await pad("A B X Y Start")
	await logged("\n".join(names))
	await pad("Back")
	check(not shown("Player"))


func test_fingers_and_the_mouse_point_in_the_cartridge_s_pixels():
	var shows = "game.getTouches().forEach((t) => t.began && console.log(t.id, t.x, t.y))"
	await play("function Frame() { %s }" % shows)
	var area = at("Screen").get_global_rect()
	_hands.click(area.get_center())
	await logged("0 400 300")
	var touch = InputEventScreenTouch.new()
	touch.position = area.get_center() + Vector2(0, area.size.y / 4)
	for is_down in [true, false]:
		touch = touch.duplicate()
		touch.pressed = is_down
		Input.parse_input_event(touch)
		await frames()
	await logged("1 400 450")
	equal(at("Log").get_parsed_text(), "0 400 300\n1 400 450")


func test_the_vault_waits_and_a_record_cheers_it():
	write_cartridge("mine", RECORD)
	await start_in_lounge()
	scene.clock.speed_level = 3
	await open_from_lounge()
	var tick = scene.time.tick()
	await play_cartridge("mine")
	await frames(20)
	equal([scene.time.tick(), cheer(), shown("Hud")], [tick, [], false])
	await tap(KEY_SPACE)
	equal([cheer(), scene.clock.speed_level], [[float(scene.grid.KINDS.lounge.terminal)], 3])
	await tap(KEY_Q, [KEY_CTRL])
	await tap(KEY_ESCAPE)
	equal([shown("Hud"), shown("PauseMenu"), Sounds.music], [true, false, "vault"])
	labelled("News", "Всё убежище обсуждает")
	await until(func(): return scene.time.tick() > tick, "time")
	equal(SaveManager.save_slot(1), "")
	await load_slot(1)
	equal(cheer().size(), 1)


func test_an_old_record_cheers_nobody():
	await play(RECORD)
	await tap(KEY_SPACE)
	await start_in_lounge()
	await open_from_lounge()
	await play_cartridge("mine")
	await tap(KEY_SPACE)
	equal(cheer(), [])


func test_the_vault_goes_on_after_a_cartridge_runs_away():
	var runaways = {
		"дольше секунды": "for (;;);",
		"рекурсия": "Frame()",
		"памяти": "for (var a = []; ; ) a.push(new ArrayBuffer(1e7))",
	}
	await start_in_lounge()
	var before = scene.grid.to_json()
	for cause in runaways:
		write_cartridge("mine", "function Frame() { %s }" % runaways[cause])
		await open_from_lounge()
		await play_cartridge("mine")
		await until(func(): return shown("End"), "the cartridge's end")
		contains(at("Cause").text, cause)
		await tap(KEY_ESCAPE)
		await tap(KEY_ESCAPE)
	equal(
		[scene.grid.to_json() == before, shown("Hud"), SaveManager.save_slot(1)], [true, true, ""]
	)


func test_a_dark_lounge_offers_no_game():
	await start_in_trouble("Заря", "showcase")
	var lounge = scene.grid.rooms().filter(func(room): return room.kind == "lounge")[0]
	scene.selection.select_room(lounge.cell)
	await caught_up()
	check(labelled("Card", tr("Terminal…")).disabled)


func test_the_objectives_keep_their_height_after_the_terminal():
	await start()
	var tracker = scene.hud.tracker
	var cell = scene.grid.rooms()[0].cell
	scene.selection.select_room(cell)
	await caught_up()
	var folded = tracker.size.y
	scene.terminal._cell = cell
	scene.terminal.open()
	await frames()
	await tap(KEY_ESCAPE)
	equal([tracker.is_visible_in_tree(), tracker.size.y], [true, folded])

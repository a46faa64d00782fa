extends "res://godot/tests/support/window_test.gd"

const FARM = Vector2i(5, 2)


func use(control):
	await seek(control, keys)
	await keys("Return")


func test_a_whole_session():
	await open(MAIN_MENU)
	await keys("Return")
	# With some seeds the move below reveals something in the rock, and can't be undone.
	at("NewGameMenu/Seed").text = "2"
	await keys("shift+Tab shift+Tab shift+Tab N o r a Return Escape space")
	rewrite(func(vault): vault.stocks.materials = 250)
	equal(
		[scene.grid.about().name.ru, scene.clock.speed_level, scene.cursor.is_shown],
		["Nora", 0, true]
	)
	await keys("q")
	await use("Kinds/farm")
	await aim(FARM, keys)
	await keys("e Escape e e e s w e")
	equal(scene.grid.room_report(FARM).crew.size(), 1)
	await use(labelled("Card", "Улучшить"))
	await seek(labelled("Card", "Эффективность").owner, keys)
	contains(tip(), "Уровень")
	await use(labelled("Card", "Перенести"))
	await keys("s e")
	equal(scene.grid.room_at(FARM + Vector2i.DOWN).level, 2)
	await keys("z")
	equal(scene.grid.room_at(FARM).level, 2)

	var count = scene.people.population()
	await hold_until("w", func(): return scene.cursor.cell == scene.cursor.door())
	await keys("e e e")
	equal(scene.people.population(), count + 1)
	await keys("r Return")
	await use("Rename")
	await keys("F r e d q Return")
	equal([scene.people.dweller(scene.selection.dweller).name.ru, focused()], ["Fredq", "Rename"])

	await keys("p Down Return Return Escape Escape")
	equal([SaveManager.slot_info(1).state, focused()], ["ok", "Rename"])


func test_the_focus_goes_round_the_zones_and_back_and_the_mouse_takes_it_away():
	await start()
	scene.selection.select_door()
	var zones = []
	for key in ["q", "q", "q", "q", "q", "q", "q", "shift+q", "Escape", "F6"]:
		await keys(key)
		zones.append(String(scene.hud.focus.zone.name) if focus() else "")
	equal(
		zones,
		["Card", "Toolbar", "TopBar", "Warnings", "Tracker", "Overlays", "", "Overlays", "", "Card"]
	)
	await click("Staff")
	equal([focused(), scene.cursor.is_shown, tip()], ["", false, ""])


func test_a_held_key_repeats_the_camera_follows_and_the_hints_name_the_bound_keys():
	await start("deep")
	GameSettings.bind_key("interact", 0, KEY_J)
	await keys("j")
	contains(at("Hint").get_parsed_text(), "J  выбрать")
	await hold_until("Down", func(): return scene.cursor.cell.y > 8)
	await settle()
	check(is_in_view(scene.cursor.cell) and not is_in_view(Vector2i(4, 0)))

extends "res://godot/tests/support/window_test.gd"
## Two runs of the game, one after the other. Each ends with the game itself quitting.


func before_each():
	await take_window()
	await open(MAIN_MENU)


func test_first_run():
	await click("Settings")
	await click("VSync")
	await click("SettingsMenu/Back")
	await click("NewGame")
	await click("Scenarios/sandbox")
	at("NewGameMenu/Seed").text = "1"
	await click("VaultName")
	await keys("N o r a Return")
	await click("Kinds/farm")
	await click(Vector2i(3, 2))
	await click(Vector2i(2, 2))
	await click("Demolish")
	await click(Vector2i(3, 2))
	await click("Menu")
	await click("PauseMenu/List/Save")
	await click("Slot2/Choose")
	await click("SaveMenu/Back")
	await move_to("PauseMenu/Quit")
	quits_by = ["click", "1"]


func test_second_run():
	equal(GameSettings.get_value("vsync"), false)
	equal(focused(), "Continue")
	await keys("Return")
	equal(scene.grid.rooms().map(func(room): return room.cell), [Vector2i(2, 2)])
	equal(scene.grid.tunnels(), [Vector2i(3, 2)])
	equal([scene.grid.about().name.ru, scene.clock.speed_level], ["Nora", 0])
	check(SaveManager.playtime > SaveManager.slot_info(2).playtime)
	quits_by = CLOSE_WINDOW

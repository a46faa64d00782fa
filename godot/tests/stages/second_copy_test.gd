extends "res://godot/tests/support/game_test.gd"
## Started while the first copy of the game plays the vault in slot 1.


func before_each():
	await open(MAIN_MENU)


func test_second_copy():
	contains(at("Latest").text, "Игра уже запущена")
	await load_slot(1)
	check(scene.grid.about().id != SaveManager.slot_info(1).vault.id)
	contains(at("Notice").find_children("*", "Label")[0].text, "открыто в другом окне")
	equal(scene.grid.build("quarters", Vector2i(5, 2)), "")
	equal(SaveManager.autosave(), "")

extends "res://godot/tests/support/window_test.gd"

const FARM = Vector2i(5, 2)


func test_a_whole_session_with_the_left_button_alone():
	await open(MAIN_MENU)
	await click("Languages/en")
	await click("NewGame")
	at("NewGameMenu/Seed").text = "2"
	await click("Start")
	await click("Opening/Skip")
	await click("Gear0")
	rewrite(func(vault): vault.stocks.materials = 250)
	await click("Kinds/farm")
	var height = scene.camera.position.y
	await drag(Vector2i(3, 1), Vector2i(3, 0), LEFT)
	check(scene.camera.position.y > height + 90 and not scene.grid.room_at(Vector2i(3, 1)))
	await click(FARM)
	await click("CancelTool")
	await click(FARM)
	await click(labelled("Card", "Assign"))
	await click_row(0)
	await click(labelled("Card", "Upgrade"))
	await click(labelled("Card", "Move"))
	await click("CancelTool")
	var farm = scene.grid.room_report(FARM)
	equal([farm.level, farm.crew.size(), scene.selection.tool], [2, 1, ""])
	await click("Undo")
	equal(scene.grid.room_at(FARM).level, 1)
	var count = scene.people.population()
	await click(labelled("Alerts", "At the door"))
	await click(labelled("Card", "Take in"))
	await click("Card/Close")
	equal([scene.people.population(), shown("Card")], [count + 1, false])
	for visit in [["ShowRoster", "Roster"], ["ShowPower", "PowerOrder"], ["ShowGraphs", "Graphs"]]:
		await click(visit[0])
		check(shown(visit[1]))
		await click(visit[1] + "/Back")
	await click("Menu")
	await click("PauseMenu/List/Save")
	await click("Slot1/Choose")
	await click("PauseMenu/SaveMenu/Back")
	await click("PauseMenu/List/Load")
	await click("Slot1/Choose")
	await until(func(): return scene and not shown("PauseMenu"), "the load")
	equal(scene.people.population(), count + 1)


func test_a_right_click_puts_the_tool_down_and_a_right_drag_does_not():
	await start()
	await click("Kinds/farm")
	await drag(FARM, FARM + Vector2i.LEFT, RIGHT)
	equal(scene.selection.tool, "farm")
	await click(FARM, RIGHT)
	equal(scene.selection.tool, "")

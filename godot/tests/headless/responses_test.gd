extends "res://godot/tests/support/game_test.gd"
## What the side panel offers against an incident.


func fighters():
	return scene.campaign.incident().outbreaks[0].fighters


func test_an_incident_tells_its_stakes_and_each_response_does_what_it_says():
	await start()
	# The only generator could not be given up.
	equal(scene.grid.build("generator", Vector2i(2, 2)), "")
	var cell = await strike("fire")
	scene.selection.visit(cell)
	labelled("Card", "Если не успеть: комната потеряет клетку")
	var before = fighters().size()
	await press(labelled("Card", "Поднять отряд"))
	check(fighters().size() > before)
	var burning = scene.grid.to_json()
	var cells = func():
		return scene.grid.rooms().reduce(func(sum, room): return sum + room.width, 0)
	var whole = cells.call()
	await press(labelled("Card", "Бросить комнату"))
	equal([scene.campaign.incident(), cells.call()], [{}, whole - 1])
	scene.grid.load_json(burning)
	scene.selection.visit(cell)
	var water = scene.grid.stocks().water.stock
	await press(labelled("Card", scene.grid.DATA.incidents.kinds.fire.remedy.name.ru))
	equal([scene.campaign.incident(), cells.call()], [{}, whole])
	check(scene.grid.stocks().water.stock < water)

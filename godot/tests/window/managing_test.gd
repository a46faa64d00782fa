extends "res://godot/tests/support/window_test.gd"

const FARM = Vector2i(5, 2)


func before_each():
	await super()
	await start()
	scene.camera.load_data({"position": Vector2(880, 240), "zoom": 0.8})


func find(is_idle):
	return scene.people.dwellers().filter(func(one): return one.is_idle == is_idle)[0]


func point_of(dweller):
	return at("View").screen_point_of_dweller(dweller.id)


func test_the_speed_keys_and_buttons_run_and_stop_time():
	await keys("F3")
	await until(func(): return scene.time.tick() > 30)
	await keys("space")
	var stopped_at = scene.time.tick()
	await frames(5)
	equal([scene.time.tick(), at("Gear0").button_pressed], [stopped_at, true])
	await keys("space")
	equal(scene.clock.speed_level, 3)
	await click("Gear2")
	equal([scene.clock.speed_level, at("Gear2").text], [2, "3×"])


func test_a_dweller_is_dragged_to_a_room_and_a_full_one_offers_a_swap():
	var idler = find(true)
	var worker = find(false)
	scene.grid.build("farm", FARM)
	await drag(point_of(idler), FARM, LEFT)
	equal(scene.people.dweller(idler.id).job.kind, "farm")

	await drag(point_of(idler), worker.job.cell, LEFT)
	contains(at("Choices/Title").text, "Мест нет")
	var leaver = table_rows("Choices")[0][0]
	await click_row(0)
	var farmer = scene.people.dweller(scene.grid.room_report(FARM).crew[0])
	equal([scene.people.dweller(idler.id).job, farmer.name.ru], [worker.job, leaver])


func test_a_worker_is_picked_from_a_list_that_shows_what_each_would_add():
	scene.grid.build("farm", FARM)
	await click(FARM)
	await click(labelled("Card", "Назначить"))
	var gains = table_rows("Choices").map(func(row): return int(row[2]))
	equal([gains[0], gains[-1]], [gains.max(), gains.min()])
	await keys("Down Return")
	equal(roundi(scene.grid.rates_at(FARM).food), gains[1])
	await keys("f")
	equal(scene.grid.room_report(FARM).crew.size(), 2)


func test_a_visitor_is_hired_from_the_alert():
	var count = scene.people.population()
	await click(labelled("Alerts", "У ворот"))
	await click(labelled("Card", "Принять"))
	equal([scene.people.population(), scene.people.visitors()], [count + 1, []])


func test_typing_a_name_gives_no_orders_and_esc_drops_it():
	var idler = find(true)
	var camera = at("Camera").position
	await click(point_of(idler))
	await click("Card/Name")
	await keys("F r e d space x 1 Return")
	equal([scene.people.dweller(idler.id).name.ru, scene.clock.speed_level], ["Fred x1", 0])
	equal([scene.selection.tool, at("Camera").position, focused()], ["", camera, ""])
	await click("Card/Name")
	await keys("z Escape")
	equal([at("Card/Name").text, scene.people.dweller(idler.id).name.ru], ["Fred x1", "Fred x1"])

	await click("Card/Name")
	await keys("A")
	await click(point_of(find(false)))
	equal(scene.people.dweller(idler.id).name.ru, "A")
	equal(at("Card/Name").text, find(false).name.ru)


func test_a_room_is_upgraded_extended_at_its_level_moved_and_all_of_it_undone():
	var spacious = {"kind": "storage", "cell": {"column": 5, "floor": 5}, "width": 2, "level": 1}
	rewrite(func(vault): vault.rooms.append(spacious))
	# Or the first dig would reveal the rock above that room, and couldn't be undone.
	equal(scene.grid.apply_command(Command.survey(Vector2i(5, 4))), "")
	rewrite(func(vault): vault.stocks.materials = 500)
	var begun = [scene.grid.rooms(), scene.grid.stocks().materials.stock]
	scene.grid.build("farm", FARM)
	await click(FARM)
	await click(labelled("Card", "Улучшить"))
	await click("Kinds/farm")
	await click(FARM + Vector2i.RIGHT)
	await keys("Escape")
	await click(FARM)
	await click(labelled("Card", "Перенести"))
	await click(FARM + Vector2i(2, 0))
	var moved = scene.grid.room_at(FARM + Vector2i(2, 0))
	equal([moved.width, moved.level, scene.selection.tool], [2, 2, ""])
	await keys("z z z")
	await click("Undo")
	equal([scene.grid.rooms(), scene.grid.stocks().materials.stock], begun)
	await keys("y")
	equal(scene.grid.room_at(FARM).level, 1)

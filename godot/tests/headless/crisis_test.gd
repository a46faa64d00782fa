extends "res://godot/tests/support/game_test.gd"
## What matters is never covered or wordless.


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)


func alerts_shown():
	var is_shown = func(button): return button.visible and button != at("MoreAlerts")
	return at("Alerts").get_children().filter(is_shown)


func test_urgent_alerts_keep_their_words_and_the_rest_unfold():
	await start_in_trouble()
	GameSettings.try_value("ui_scale", 1.5)
	await frames(4)
	var all = Reports.alerts(scene.grid)
	var urgent = all.filter(func(alert): return alert.is_urgent)
	var spelt = alerts_shown().filter(
		func(one): return one.text.ends_with("!") and one.text.length() > 8
	)
	check(urgent.size() > 2 and alerts_shown().size() < all.size())
	equal(
		[spelt.size(), at("MoreAlerts").text],
		[urgent.size(), "Ещё %d" % (all.size() - alerts_shown().size())]
	)
	await press("MoreAlerts")
	equal(alerts_shown().size(), all.size())
	await press("MoreAlerts")
	check(alerts_shown().size() < all.size())


func test_a_blackout_is_announced_once_and_glows_until_it_is_over():
	await start()
	check(not shown("Catastrophe") and not at("Hud").get_node("Glow").visible)
	scene.grid.demolish(Vector2i(3, 2))
	rewrite(func(vault): vault.stocks.power = 0)
	scene.clock.speed_level = 3
	await until(func(): return shown("Catastrophe"), "the banner")
	equal([at("Catastrophe/Title").text, scene.clock.speed_level], ["Нет света", 1])
	scene.clock.speed_level = 0
	await press("Catastrophe/Dismiss")
	await pass_hours()
	equal([shown("Catastrophe"), at("Hud").get_node("Glow").visible], [false, true])
	rewrite(func(vault): vault.stocks.power = 100)
	await pass_hours()
	check(not at("Hud").get_node("Glow").visible)


func test_the_dead_are_counted_by_cause_until_the_banner_is_dismissed():
	await start()
	for cause in [{"lacked": "food"}, {"lacked": "food"}, {"incident": "fire"}]:
		at("Catastrophe")._on_happened(cause.merged({"type": "died", "name": {"en": "Iya"}}))
	await pass_hours()
	equal(at("Catastrophe/Toll").text, "Погибло жителей: 3 (голод — 2, пожар — 1)")
	await press("Catastrophe/Dismiss")
	check(not shown("Catastrophe") and not at("Hud").get_node("Glow").visible)


func test_an_incident_is_a_catastrophe_only_once_it_spreads():
	await start()
	await strike("fire")
	check(not shown("Catastrophe"))
	var alert = Reports.alerts(scene.grid)[0].raw.duplicate()
	alert.cells = [Vector2i(3, 2), Vector2i(3, 1)]
	var alerts: Array[AlertReport] = [AlertReport.new(alert)]
	at("Catastrophe").refresh(alerts)
	equal([shown("Catastrophe"), at("Catastrophe/Title").text], [true, "Пожар"])


func test_so_is_a_field_once_it_harms_many():
	await start()
	var ids = scene.people.dwellers().map(func(dweller): return dweller.id)
	var alert = {"trouble": "exposed", "is_urgent": true, "hours": 0}
	alert.field = scene.grid.DATA.fields.keys()[0]
	alert.cells = [Vector2i(3, 2)]
	for count in [1, ids.size()]:
		alert.dwellers = ids.slice(0, count)
		var alerts: Array[AlertReport] = [AlertReport.new(alert)]
		at("Catastrophe").refresh(alerts)
		equal(shown("Catastrophe"), count > 1)


func test_a_room_that_is_visited_comes_out_from_under_the_cards():
	await start_in_trouble()
	scene.guide.start()
	await frames(4)
	var cell = Reports.rooms(scene.grid)[0].cell
	var area = scene.view.area_of(cell)
	var under = at("Catastrophe").get_global_rect().get_center()
	scene.camera.load_data({"position": area.get_center() + Vector2(640, 360) - under, "zoom": 1})
	scene.selection.visit(cell)
	await settle()
	var seen = scene.view.get_global_transform_with_canvas() * area
	for card in ["Alerts", "Catastrophe", "GuideCard", "Card"]:
		check(not seen.grow(-1).intersects(at(card).get_global_rect()), card)
	scene.selection.visit_door()
	await settle()
	var queue = scene.view.screen_point_of(scene.cursor.door() + Vector2i.LEFT * 2)
	for card in ["Alerts", "Catastrophe", "GuideCard"]:
		check(not at(card).get_global_rect().has_point(queue), card)


func test_a_refusal_comes_out_from_under_the_objectives():
	await start()
	await caught_up()
	var objectives = at("Tracker").get_global_rect()
	scene.selection.pick_up(Reports.rooms(scene.grid)[0])
	var middle = Cells.rect_of(Vector2i(8, 1)).get_center()
	var place = middle + Vector2(640, 360) - objectives.end + Vector2(20, -20)
	scene.camera.load_data({"position": place, "zoom": 1})
	await frames()
	await point_at(objectives.end + Vector2(-20, 20))
	check(shown("Reason") and not at("Reason").get_global_rect().grow(-1).intersects(objectives))


func test_the_guides_last_step_sees_a_pointer_that_was_already_on_a_gauge():
	await start()
	await caught_up()
	await point_at(at("TopBar/Mood").get_global_rect().get_center())
	scene.guide.reading_time = 0.1
	scene.guide.start(Guide.STEPS.slice(0, -1))
	await until(func(): return "learn" in scene.guide.done, "the step's end")
	await point_at(Vector2(640, 360))


func point_at(point):
	var motion = InputEventMouseMotion.new()
	motion.position = point
	get_viewport().push_input(motion)
	await frames(5)


func test_the_panel_folds_while_it_hides_a_site_that_the_mouse_is_looking_for():
	await start()
	var site = Cells.rect_of(Vector2i(5, 2)).get_center()
	scene.camera.load_data({"position": site - Vector2(500, 0), "zoom": 1})
	scene.selection.choose_tool("farm")
	await frames(5)
	var point = scene.view.screen_point_of(Vector2i(5, 2))
	check(at("Card").get_global_rect().has_point(point))
	await point_at(Vector2(640, 400))
	check(not at("Card").get_global_rect().has_point(point))
	await point_at(at("Card").get_global_rect().get_center())
	check(at("Card").get_global_rect().has_point(point))

extends "res://godot/tests/support/game_test.gd"
## The campaign's alerts, news, panels and tracker.

const GENERATOR = Vector2i(3, 2)


## Stands in for the campaign's screen, and notes the pages that are asked for.
class HeadquartersSpy:
	extends CampaignScreen

	var pages = []

	func show_vault(_grid, page = ""):
		pages.append(page)


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)
	await start()


func news():
	do_slow_work()
	return at("News").get_children().map(func(line): return line.text)


func fighters():
	return scene.campaign.incident().outbreaks[0].fighters.map(func(one): return one.id)


func bystander():
	return scene.people.dwellers().filter(func(one): return one.id not in fighters())[0].id


func act(action):
	var event = InputEventAction.new()
	event.action = action
	event.pressed = true
	get_viewport().push_input(event)
	await frames()


func drag(id, cell):
	var from = scene.view.screen_point_of_dweller(id)
	var to = scene.view.screen_point_of(cell)
	var event = InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = true
	event.position = from
	get_viewport().push_input(event, true)
	var held = scene.selection.dweller
	for mask in [MOUSE_BUTTON_MASK_LEFT, MOUSE_BUTTON_MASK_LEFT, 0]:
		var motion = InputEventMouseMotion.new()
		motion.position = to
		motion.button_mask = mask
		get_viewport().push_input(motion, true)
		await frames()
	return held


func pick(row):
	var table = at("Choices/Table")
	table.picked.emit(table.get_root().get_child(row).get_metadata(0))
	await frames()


func test_a_fire_slows_time_and_its_alert_leads_to_the_fight():
	rewrite(func(vault): vault.campaign.dangers.threats = [{"kind": "fire", "tick": 0}])
	scene.clock.speed_level = 3
	scene.time.advance(scene.time.ticks_per_day() / 24)
	equal(scene.clock.speed_level, 1)
	scene.clock.speed_level = 0
	await caught_up()
	contains(news()[-1], "Пожар!")
	await act("first_alert")
	equal(at("Card/Title").text, "Пожар")
	var before = fighters().size()
	await press(labelled("Card", "Послать подмогу"))
	equal(fighters().size(), before + 1)
	await press(labelled("Card", "Выбрать…"))
	equal(table_rows("Choices").size(), scene.people.population() - before - 1)
	await pick(0)
	equal(fighters().size(), before + 2)
	equal(scene.hud.card.button_labelled("Задраить"), null)
	while scene.campaign.incident():
		await pass_hours()
	check(scene.hud.card.page is RoomPage)
	check(
		news().any(func(line): return "Пожар: справились. Потери: материалы" in line), str(news())
	)


func test_a_room_is_sealed_and_raiders_are_paid_off_once_that_is_discovered():
	discover_everything()
	scene.selection.visit(await strike("fire"))
	await press(labelled("Card", "Задраить"))
	check(scene.campaign.incident().outbreaks[0].is_sealed)
	check(labelled("Card", "Послать подмогу").disabled)
	await start()
	discover_everything()
	await strike("raid")
	await press(labelled("Alerts", "Налёт через"))
	check(scene.selection.is_door)
	await press(labelled("Card", "Откупиться · "))
	equal([scene.campaign.incident(), at("Card/Title").text], [{}, "Ворота"])


func test_a_dweller_dropped_on_an_incident_goes_to_fight_it():
	for kind in ["fire", "raid"]:
		await start()
		var cell = await strike(kind)
		await settle()
		var before = fighters()
		var held = await drag(bystander(), cell)
		check(held not in before and held in fighters(), kind)


func test_each_way_in_opens_its_own_page():
	var spy = HeadquartersSpy.new()
	scene.headquarters = spy
	await start_trade()
	await press("ShowCampaign")
	await act("campaign")
	await press("OpenGoals")
	await press("TopBar/Act")
	await press("TopBar/Weather")
	await press("MoreAlerts")
	await press("Alerts/trader_all")
	scene.selection.select_door()
	await press(labelled("Card", "Торговать"))
	equal(spy.pages, ["", "", "goals", "goals", "weather", "factions", "factions"])
	await start("sandbox")
	scene.headquarters = spy
	spy.pages.clear()
	for visit in [["laboratory", "Исследования…", 3], ["workshop", "Изготовить…", 5]]:
		scene.grid.build(visit[0], Vector2i(visit[2], 0))
		scene.selection.select_room(Vector2i(visit[2], 0))
		await press(labelled("Card", visit[1]))
	await caught_up()
	await press("Alerts/research_all")
	equal(spy.pages, ["research", "gear", "research"])
	check(not shown("Tracker") and not shown("TopBar/Weather") and not shown("TopBar/Act"))
	spy.free()


func start_trade():
	for hour in 24 * 6:
		if "trader" not in scene.campaign.surface():
			scene.time.advance(scene.time.ticks_per_day() / 24)
	await caught_up()


func test_time_waits_under_the_campaigns_screen():
	scene.show_headquarters("goals")
	scene.clock.speed_level = 3
	await frames(20)
	equal(scene.time.tick(), 0)


func test_a_machine_is_serviced_a_room_drilled_and_the_door_reinforced():
	discover_everything()
	await pass_hours(8)
	scene.selection.select_room(GENERATOR)
	await press(labelled("Card", "Обслужить · "))
	equal(scene.grid.room_report(GENERATOR).wear, 0.0)
	var pump = scene.grid.rooms().filter(func(room): return room.kind == "water")[0].cell
	rewrite(func(vault): vault.geology = [])
	scene.selection.select_room(pump)
	var before = scene.grid.room_report(pump).efficiency.total
	await press(labelled("Card", "Бурить: "))
	check(scene.grid.room_report(pump).efficiency.total > before)
	rewrite(func(vault): vault.stocks.materials = scene.grid.DATA.incidents.door.levels[1].cost)
	scene.selection.select_door()
	await press(labelled("Card", "Укрепить · "))
	equal(scene.campaign.surface().door, 2)


func test_gear_is_put_on_and_taken_off():
	var id = scene.people.dwellers()[0].id
	rewrite(func(vault): vault.campaign.workshop.spare = {"pike": 1, "wrench": 1})
	scene.selection.select_dweller(id)
	for worn in [{id: PackedStringArray(["pike"])}, {}]:
		labelled("Card", "Оружие").owner.follow_link()
		equal(table_rows("Choices").size(), 1)
		await pick(0)
		equal(scene.campaign.gear(), worn)


func test_the_tracker_follows_the_objectives_and_folds_beside_a_panel():
	var counts = func():
		return at("Goals").get_children().map(func(row): return row.get_node("%Count").text)
	var of_model = func():
		return scene.campaign.goals().values().map(
			func(one): return "%d/%d" % [one.progress, one.count]
		)
	var before = counts.call()
	scene.people.hire(scene.people.visitors()[0].id)
	await caught_up()
	equal(counts.call(), of_model.call())
	check(counts.call() != before and shown("Tracker/Objective"))
	var height = at("Tracker").size.y
	scene.selection.select_door()
	await frames(4)
	check(at("Tracker").size.y < height / 2 and shown("Tracker/Count"))
	var left = at("Goals").get_children().filter(func(row): return row.visible)
	var shares = at("Goals").get_children().map(func(row): return row.get_node("%Bar").share)
	equal(left.map(func(row): return row.get_node("%Bar").share), [shares.max()])
	check(shown("Tracker/Objective"))


func test_the_weather_follows_the_days():
	for day in 2:
		var days = scene.campaign.forecast()
		contains(at("TopBar/Weather").tooltip_text, "День %d: " % days[-1].day)
		check(at("TopBar/Weather").icon != Looks.DEFAULT_ICON)
		await pass_hours(24)


func test_every_event_that_is_news_has_its_line():
	var id = scene.people.dwellers()[0].id
	for case in [
		[{"type": "spread", "kind": "flood", "cell": GENERATOR}, "генератор"],
		[{"type": "door_broke"}, "Ворота"],
		[{"type": "surveyed", "cell": GENERATOR}, "разведан"],
		[{"type": "revealed", "cell": GENERATOR, "deposit": "aquifer"}, "водоносный"],
		[{"type": "seam_spent", "cell": GENERATOR, "deposit": "aquifer"}, "Иссякло"],
		[{"type": "weather_turned", "storm": "ash", "long_winter": false}, "Пеп"],
		[{"type": "weather_turned", "long_winter": true}, "Долгая зима"],
		[{"type": "trader_came", "faction": "road"}, "Тракт"],
		[{"type": "stance_changed", "faction": "road", "stance": "hostile"}, "вражда"],
		[{"type": "discovered", "discovery": "biogas"}, "Биогаз"],
		[{"type": "crafted", "item": "pike"}, "Пика"],
		[{"type": "achieved", "objective": scene.campaign.goals().keys()[0]}, "Задача"],
		[{"type": "stage_built", "stage": 1}, "Фундамент"],
		[{"type": "left", "name": {"ru": "Ия", "en": "Iya"}}, "Ия"],
		[{"type": "revived", "dweller": id}, scene.people.dweller(id).name.ru],
	]:
		at("News")._on_happened(case[0])
		contains(news()[-1], case[1])
		at("News").get_child(-1).free()
	at("Catastrophe")._on_happened({"type": "died", "name": {"en": "Iya"}, "incident": "raid"})
	contains(at("Catastrophe/Toll").text, "налёт")
	at("Catastrophe")._on_happened({"type": "died", "name": {"en": "Iya"}, "field": "warmth"})
	contains(at("Catastrophe/Toll").text, "холод")
	for case in [
		[{"type": "room_lost", "kind": "generator", "cell": GENERATOR}, "генератор"],
		[{"type": "test_began", "storm": scene.campaign.act().test}, "Испытание началось"],
		[{"type": "charged"}, "рубильник"],
		[{"type": "winter_ended"}, "Зима кончилась"],
	]:
		at("News")._on_happened(case[0])
		do_slow_work()
		contains(at("NoticeText").text, case[1])


func test_chatter_neither_piles_up_nor_pushes_bad_news_out():
	at("News")._on_happened({"type": "door_broke"})
	for item in ["pike", "vest", "wrench"]:
		at("News")._on_happened({"type": "crafted", "item": item})
		at("News")._on_happened({"type": "knocked"})
	equal([news().size(), news()[0]], [2, "Ворота выбиты!"])


func test_the_kind_in_hand_tells_of_its_work_and_its_risks():
	scene.selection.choose_tool("workshop")
	labelled("Card", "Работа над вещами")
	labelled("Card", "Пожар")
	var plan = scene.grid.plan("build", ["workshop", Vector2i(5, 2)])
	contains(PlanText.of(scene.grid, PlanReport.new(plan), "workshop"), "Риск: пожар")

extends "res://godot/tests/support/game_test.gd"
## The act in the top bar, the card that opens an act, and the finale on the HUD.


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)
	await start()


func status():
	return at("TopBar/Act/Status").text


func test_the_top_bar_counts_down_to_the_test_or_says_why_not():
	var spell = scene.campaign.act().test_spell
	equal(at("TopBar/Act/Title").text, "Акт I: " + scene.grid.DATA.acts.values()[0].name.ru)
	equal(status(), "Испытание через " + Phrases.hours(spell.hours_to_come))
	for case in [
		[{"is_small": true}, "Нужно жителей"],
		[{"test_day": 1}, "Испытание: ещё"],
		[{"grace_until": 3}, "Отсрочка"],
	]:
		rewrite(func(vault): vault.campaign.acts.merge(case[0], true))
		await caught_up()
		contains(status(), case[1])


func test_a_resource_comes_into_sight_and_a_rich_vaults_bar_keeps_to_one_line():
	check(not shown("Totals/parts") and shown("Totals/medicine"))
	get_window().size = Vector2i(1280, 720)
	rewrite(
		func(vault):
			vault.campaign.acts.act = scene.grid.DATA.acts.keys()[-1]
			vault.stocks.parts = 1
	)
	await caught_up()
	check(shown("Totals/parts"))
	for id in ["power", "water", "food", "materials"]:
		at("Totals/" + id).show_figure("1888/1888", 1.0, "−888 · 18 ч", -1.0, true)
	await frames(4)
	equal(at("Totals").get_line_count(), 1)


func test_an_act_opens_with_its_card_and_time_waits():
	check(not shown("NewAct"), "the founding has a card")
	scene.clock.speed_level = 3
	await begin_next_act()
	var act = scene.campaign.act()
	var entry = scene.grid.DATA.acts[act.id]
	equal([shown("NewAct"), scene.clock.speed_level], [true, 1])
	equal(at("NewAct/Question").text, entry.question.ru)
	labelled("NewAct", "Новых этажей: %d" % entry.floors)
	labelled("NewAct", scene.grid.KINDS.ventilation.name.ru)
	labelled("NewAct", "Испытание: " + Names.storm(scene.grid, act.test))
	var tick = scene.time.tick()
	at("Toast").tell(ChronicleReports.report(GameChronicle.new()).achievements)
	await frames(20)
	equal([scene.time.tick(), shown("Toast")], [tick, false])
	at("NewAct").close()
	check(shown("Toast"), "an achievement waits for the card")
	var entries = Reports.journal(scene.grid).filter(func(one): return one.type == "act")
	equal(JournalText.title(scene.grid, entries[-1]), "Акт II: " + entry.name.ru)


func test_the_finale_is_played_from_the_hud():
	check(not shown("FinalePanel"))
	finish_project(40)
	await caught_up()
	check(not shown("GreatSwitch"))
	labelled("FinalePanel", "40%")
	await press(labelled("FinalePanel", "Начать зарядку"))
	await caught_up()
	check(scene.campaign.project().finale.is_charging)
	labelled("FinalePanel", "Без бригады")
	finish_project(100)
	await caught_up()
	at("GreatSwitch").pressed.emit()
	await until(func(): return "ending" in scene.campaign.project(), "the win")
	await caught_up()
	equal([at("FinalePanel").visible, status()], [false, "Небо чистое"])


func test_an_acts_start_is_marked_in_the_list_and_offered_after_a_defeat():
	erase("user://autosaves")
	equal(SaveManager.autosave(), "")
	await begin_next_act()
	var began = scene.time.tick()
	await press("NewAct/Back")
	var starts = func():
		return Array(SaveManager.autosaves_of(scene.grid.about().id)).filter(
			func(one): return SaveManager.autosave_info(one).get("act") == 2
		)
	await until(func(): return starts.call().size() == 1, "the act's autosave")
	scene.time.advance(scene.time.ticks_per_day() * 12)
	await frames()
	check(shown("Defeat") and not shown("NewAct"))
	await press("Defeat/Load")
	at("Defeat/SaveMenu/Tabs").current_tab = 1
	var days = at("Defeat/Days")
	contains(str(range(days.item_count).map(days.get_item_text)), "начало акта II")
	at("Defeat/SaveMenu").close()
	contains(at("Defeat/Act2").text, "Вернуться к началу акта II: ")
	await press("Defeat/Act2")
	equal([scene.time.tick(), scene.campaign.act().number, shown("Defeat")], [began, 2, false])

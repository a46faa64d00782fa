extends "res://godot/tests/support/game_test.gd"
## The vault's side of expeditions: the map, the host of the ruins, and the reports.

var expeditions:
	get:
		return VaultExpeditions.of(scene.grid)


func says(path):
	var labels = at(path).find_children("*", "Label", true, false)
	var shown_ones = labels.filter(func(one): return one.is_visible_in_tree())
	return "\n".join(shown_ones.map(func(one): return one.text))


func tap(key):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = is_down
		get_viewport().push_input(event)
	await frames()


func pick(row):
	at("Picker/Table").picked.emit(at("Picker/Table").get_root().get_child(row).get_metadata(0))
	await frames()


func play_turns(count):
	var screen = scene.ruins.screen
	for turn in count:
		if "outcome" not in screen.run.state():
			screen.act(screen.run.advice())
	await frames()


func win_at(places):
	var visits = {}
	for place in places:
		visits[place] = {"count": 1, "wins": 1, "restocks": 0}
	rewrite(func(vault): vault.expeditions = {"visits": visits})


func test_with_no_airlock_the_key_says_what_is_missing_and_there_is_no_button():
	await start()
	check(not shown("ShowSurface"))
	await tap(KEY_M)
	contains(says("Party"), "Нужна комната «Шлюз»")
	equal([at("Why").text, at("Steer").disabled], [Phrases.refusal("no_airlock"), true])


func test_the_airlocks_panel_and_the_bar_open_the_map_and_time_waits():
	await start_with_airlock()
	await press("ShowSurface")
	await press("Expeditions/Back")
	scene.selection.select_room(Sample.AIRLOCK_CELL)
	await press(labelled("Card", "Вылазки…"))
	var tick = scene.time.tick()
	scene.clock.speed_level = 3
	await frames(10)
	equal([shown("Valley"), scene.time.tick(), scene.ruins.screen], [true, tick, null])


func test_the_bar_holds_every_kind_beside_the_maps_button():
	await start("sandbox")
	scene.grid.build("airlock", Vector2i(5, 0))
	await frames(10)
	check(shown("ShowSurface") and at("Toolbar").get_global_rect().end.x <= 1280)
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await frames(4)
		check(at("Kinds").size.x <= at("Shelf").size.x, str([at("Kinds").size, at("Shelf").size]))


func test_the_odds_are_the_models_and_come_a_few_trials_at_a_time():
	await start_with_airlock()
	win_at(["garages"])
	scene.show_surface("station")
	var odds = at("Odds")
	await frames()
	check(odds.done > 0 and odds.done < 100 and "…" in at("Won").text)
	await until(func(): return odds.done == 100)
	var wanted = expeditions.odds("station", at("Expeditions").dweller, 0, 100)
	for outcome in wanted:
		equal(odds.counts[outcome], wanted[outcome])
	equal(at("Died").text, "Гибель %d%%" % wanted.died)
	contains(says("Place"), "За добычу отношения −4")
	await press("Valley/garages")
	check(odds.done < 100 and "отношения" not in says("Place"))
	await press("Valley/dam")
	contains(says("Place"), "Сначала пройдите: Областная больница")
	check(not shown("Odds") and at("SendAlone").disabled)


func test_the_ablest_is_offered_and_the_unfit_come_last_with_a_reason():
	await start_with_airlock()
	var ablest = Advice.ablest_travellers(scene.grid)[0].dweller
	# Not if nobody else does their kind of work, though.
	var water = Reports.room_states(scene.grid).filter(func(room): return room.kind == "water")[0]
	for id in water.crew:
		scene.people.unassign(id)
	equal(scene.people.assign(ablest, water.cell), "")
	scene.show_surface()
	check(at("Expeditions").dweller != ablest and not at("Steer").disabled)
	at("Expeditions").close()
	scene.people.unassign(ablest)
	scene.show_surface()
	equal(at("Expeditions").dweller, ablest)
	var wound = func(vault):
		vault.dwellers.filter(func(one): return one.id == ablest)[0].health = 20
	rewrite(wound)
	scene.show_surface()
	check(at("Expeditions").dweller != ablest and not at("Steer").disabled)
	labelled("Party", "Выбрать").action.call()
	var rows = table_rows("Picker")
	equal(
		[rows[-1][0], rows[-1][-1]],
		[Phrases.local(scene.people.dweller(ablest).name), "не в силах идти"]
	)
	await pick(-1)
	equal([at("Why").text, at("Steer").disabled], [Phrases.refusal("too_weak"), true])


func test_gear_is_changed_on_the_map_and_moves_the_numbers():
	await start_with_airlock()
	rewrite(func(vault): vault.campaign.workshop.spare = {"exoframe": 1, "sweater": 1})
	scene.show_surface()
	var armour = func(): return int(labelled("Party", "Броня").owner.get_node("%Value").text)
	var before = armour.call()
	at("Party").gear_requested.emit("outfit", "")
	await pick(0)
	equal(armour.call(), before + 12)
	contains(labelled("Party", "Броня").owner.tooltip_text, "Грузовой каркас")


func test_a_traveller_leaves_the_picture_and_is_still_found():
	await start_with_airlock()
	scene.show_surface()
	var id = at("Expeditions").dweller
	await press("SendAlone")
	equal([expeditions.away()[0].dweller, shown("garages/Face")], [id, true])
	contains(says("News"), "уходит на вылазку: Гаражи")
	await press("Expeditions/Back")
	await pass_hours(4)
	check(id not in scene.view.world.crowd.walkers)
	scene.selection.visit_dweller(id)
	equal(
		[scene.cursor.cell, scene.hud.card.button_labelled("Работа…")], [scene.cursor.door(), null]
	)
	contains(says("Card"), "Гаражи")
	scene.show_roster()
	equal(table_rows("Roster").filter(func(row): return row[1] == "на вылазке").size(), 1)
	await await_travellers()
	check(id in scene.view.world.crowd.walkers)


func test_the_news_opens_the_report_and_the_journal_keeps_it():
	await start_with_airlock()
	var id = await set_out("garages")
	var report = await await_travellers()
	var headline = ExpeditionText.headline(scene.grid, JournalEntryReport.new(report))
	var click = InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = labelled("News", headline).get_global_rect().get_center()
	get_viewport().push_input(click, true)
	await frames()
	equal([shown("Report"), at("Who").text], [true, Phrases.local(scene.people.dweller(id).name)])
	var materials = "Материалы +%d" % report.stocks.materials
	for part in [materials, "За первую победу", "Открыта дорога: Сортировочная"]:
		contains(says("Report"), part)
	at("Report").close()
	scene.show_headquarters("journal")
	contains(says("Entries"), headline)
	contains(says("Entries"), materials)
	at("Campaign").close()
	scene.show_surface("garages")
	contains(says("Place"), "Всё обобрано")
	contains(says("Place"), "Последний отчёт, день %d" % report.date.day)
	equal(scene.campaign.last_expedition("nowhere"), {})


func test_one_who_is_out_is_taken_over_handed_back_and_recalled():
	await start_with_airlock()
	await set_out("garages")
	scene.show_surface()
	labelled("Party", "Повести").action.call()
	await frames()
	equal([shown("Expeditions"), scene.ruins.screen.visible], [false, true])
	await press("HandOver")
	await press("Dialog/Confirm")
	equal([expeditions.steered(), scene.ruins.screen.visible, shown("Hud")], [{}, false, true])
	scene.show_surface()
	labelled("Party", "Отозвать").action.call()
	contains(says("Party"), "Идёт домой")
	equal((await await_travellers()).outcome, "turned_back")


func test_the_vault_is_still_until_the_end_card_has_been_read():
	GameSettings.set_value("reduced_motion", true)
	await start_with_airlock()
	scene.clock.speed_level = 3
	scene.show_surface()
	await press("Steer")
	var tick = scene.time.tick()
	await tap(KEY_R)
	equal([shown("Roster"), shown("Hud"), scene.view.visible], [false, false, false])
	check(not at("Ambience").can_process())
	await play_turns(2000)
	await until(shown.bind("EndCard"))
	await frames(5)
	equal(scene.time.tick(), tick)
	await press("EndCard/Back")
	await until(func(): return scene.time.tick() > tick)
	equal([shown("Hud"), scene.view.visible, Sounds.music], [true, true, "vault"])
	check(HudFocus.is_free(get_viewport()) and "уходит" not in says("News"))
	contains(says("News"), "Идёт домой")


func test_a_save_in_the_ruins_resumes_on_the_same_turn():
	await start_with_airlock()
	await set_out("garages", true)
	await play_turns(5)
	await tap(KEY_ESCAPE)
	check(shown("PauseMenu") and scene.ruins.screen.visible)
	equal([SaveManager.save_slot(1), SaveManager.has_unsaved_progress()], ["", false])
	var saved = scene.ruins.screen.run.state()
	at("PauseMenu").close()
	await play_turns(1)
	check(SaveManager.has_unsaved_progress())
	await load_slot(1)
	equal([scene.ruins.screen.visible, scene.ruins.screen.run.state()], [true, saved])
	await play_turns(2)
	var left = scene.ruins.screen.run.state()
	var vault = scene.grid.about().id
	at("PauseMenu").go_to_main_menu()
	await get_tree().scene_changed
	equal(SaveManager.load_autosave(SaveManager.autosaves_of(vault)[0]), "")
	await SaveManager.loaded
	await frames()
	equal(scene.ruins.screen.run.state(), left)


func test_quitting_asks_about_turns_that_cannot_be_autosaved():
	await start_with_airlock()
	await set_out("garages", true)
	equal(SaveManager.save_slot(1), "")
	erase("user://autosaves")
	write("user://autosaves", "a file in the folder's place")
	await play_turns(1)
	at("PauseMenu").go_to_main_menu()
	await frames()
	check(shown("PauseMenu/Dialog"))


func test_a_death_in_the_ruins_is_told_everywhere():
	await start_with_airlock()
	await set_out("garages")
	var doom = func(vault):
		vault.expeditions.away[0].run.hero.merge({"health": 1, "armour": 0, "damage": 1}, true)
		vault.expeditions.away[0].is_steered = true
	rewrite(doom)
	await frames()
	var run = scene.ruins.screen.run
	for turn in 2000:
		var state = run.state()
		if "outcome" in state:
			break
		var way = run.route(state.foes[0].at if state.foes else state.exit)
		var is_beside = state.foes and (state.foes[0].at - state.at).length() == 1
		if is_beside or way.is_empty():
			run.act({"type": "wait"})
		else:
			run.act({"type": "go", "way": RuinsArt.WAYS.find_key(way[0] - state.at)})
	scene.ruins.screen.close()
	var report = await await_travellers()
	equal(report.outcome, "died")
	contains(at("Catastrophe/Toll").text, "Причина — вылазка, «Гаражи»")
	scene.show_report(report.number)
	contains(says("Report"), "Гибель в руинах")
	at("Report").close()
	scene.show_headquarters("journal")
	contains(says("Entries"), "Причина — вылазка, «Гаражи»")
	at("Campaign").close()
	at("Defeat").explain(scene.grid)
	contains(at("Defeat/Story").text, "Вылазки — причина 1 смерти.")
	at("Defeat").close()
	await win_campaign()
	contains(at("Ending/Dead").text, "вылазка, «Гаражи»")


func test_what_can_only_be_found_is_not_offered_for_crafting():
	await start()
	scene.show_headquarters("gear")
	var card = Card.holding(labelled("Weapons", "Довоенный тесак"))
	contains(says(card), "Можно только найти в руинах")
	contains(says(card), "В руинах: урон +1,5")
	equal(card.find_children("*", "Button", true, false), [])
	var need = {"measure": "explored.dam", "least": 1, "value": 0}
	equal(CampaignText.need(scene.grid, NeedReport.new(need)), "Побед в руинах: Плотина  0 / 1")


func test_every_place_and_item_has_an_icon_and_the_atlas_keeps_its_sharpness():
	var grid = VaultGrid.new()
	for id in grid.DATA.expeditions.places:
		check(Looks.icon("places", id) != Looks.DEFAULT_ICON, id)
	for id in grid.DATA.items:
		check(Looks.icon("items", id) != Looks.DEFAULT_ICON, id)
	equal(ExpeditionText.place_icon("atlantis"), Looks.icon("places", "default"))
	check(Atlas.solid().atlas.get_height() <= 2048, str(Atlas.solid().atlas.get_size()))

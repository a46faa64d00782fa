extends "res://godot/tests/support/headquarters_test.gd"
## What each page of the campaign's screen tells and does.


func test_pages_follow_the_scenario():
	await open_page("", "standard")
	equal(Array(scene.page_ids()), PAGES)
	await pad("LB")
	equal([scene.page_id(), shown("Pages/Memorial"), shown("Goals")], ["memorial", true, false])
	scene.close()
	scene.show_vault(grid)
	equal(scene.page_id(), "memorial")
	grid.start("sandbox", "", "1")
	scene.show_vault(grid, "goals")
	equal(
		[Array(scene.page_ids()), scene.page_id()],
		[["research", "gear", "laws", "memorial"], "research"]
	)
	await pad("RB RB RB RB")
	equal(scene.page_id(), "research")
	await pad("Left")
	equal(scene.page_id(), "research")
	await pad("Right Right Right Right")
	equal(scene.page_id(), "memorial")
	await pad("B")
	check(not scene.visible)


func test_an_objective_is_swapped_and_the_buttons_then_say_why_not():
	await open_page("goals")
	var before = campaign.goals().keys()
	await push(labelled("Objectives", "Заменить"))
	check(campaign.goals().keys() != before)
	check(focus().disabled and focus().text == "Заменить")
	contains(tip(), Phrases.refusal("too_soon"))


func test_servicing_is_automatic_until_it_is_switched_off():
	await open_page("dangers")
	check(campaign.dangers().is_service_automatic)
	await push(labelled("Defences", "Автообслуживание"))
	check(not campaign.dangers().is_service_automatic)


func test_closed_roads_are_told():
	await open_page("factions")
	check(not shown("Roads"))
	change(func(vault): vault.campaign.acts.act = grid.DATA.acts.keys()[-1])
	contains(str(texts("Roads")), Phrases.refusal("roads_closed"))


func test_a_rival_discovery_is_named_beforehand_and_crossed_out_afterwards():
	await open_page("research")
	var discoveries = Reports.data(grid).discoveries
	var id = discoveries.keys().filter(func(one): return discoveries[one].excludes)[0]
	var rival = discoveries[id].excludes[0]
	await push(at("Tree/" + rival))
	check(Names.discovery(grid, id) in texts("Detail") and shown("Tree/%s/Fork" % rival))
	check(not shown("Tree/%s/Cross" % rival))
	change(func(vault): vault.campaign.research.known = discoveries[id].after + [id])
	check(Phrases.refusal("excluded") in texts("Detail") and shown("Tree/%s/Cross" % rival))


func test_the_tree_marks_what_the_spire_still_needs():
	await open_page("research")
	var marked = func():
		return grid.DATA.discoveries.keys().filter(func(id): return shown("Tree/%s/Needed" % id))
	check(["cloud_physics", "smelting", "biogas", "rationing"].all(marked.call().has))
	check("bulkheads" not in marked.call())
	change(func(vault): vault.campaign.research.known = ["rationing"])
	check("rationing" not in marked.call())


func test_dangers_come_soonest_first_and_lead_to_the_riskiest_room():
	await grow("dangers")
	change(func(vault): vault.campaign.dangers.meters.merge({"flood": 99.9}, true))
	var card = at("Kinds").get_child(0)
	equal(texts(card)[0], CampaignText.incident(grid, "flood"))
	var report = campaign.dangers().kinds.flood
	contains(
		labelled(card, "Рост").owner.tooltip_text,
		Explanation.line(TermReport.new(report.rate.terms[0]), "%")
	)
	var cells = []
	scene.cell_chosen.connect(cells.append)
	await push(card.find_children("*", "Button", true, false)[0])
	equal([cells, scene.visible], [[report.hotbeds[0]], false])


func test_the_focus_survives_the_button_that_had_it():
	await grow("dangers")
	var levels = grid.DATA.incidents.door.levels
	for column in [3, 2, 1, 0]:
		fill_stores()
		equal(grid.build("storage", Vector2i(column, 3)), "")
	fill_stores()
	change(func(vault): vault.campaign.dangers.door = len(levels) - 2)
	await push(labelled("Defences", "Укрепить"))
	equal(campaign.dangers().door_level, len(levels))
	check(focus().is_visible_in_tree() and at("Dangers").is_ancestor_of(focus()))


func test_a_stock_that_would_run_dry_stands_out():
	await open_page("weather")
	change(func(vault): vault.stocks.merge({"food": 1, "medicine": 0}, true))
	var warnings = str(texts("Warnings"))
	contains(warnings, "Еда: запас кончится на 1-й день")
	check("Лекарства" not in warnings, "an unused store runs out")
	check("кончится" in texts(at("Days").get_child(0)))


func test_the_seasons_round_agrees_with_the_model():
	await open_page("weather")
	var seasons = grid.DATA.weather.seasons
	for day in 30:
		change(func(vault): vault.tick = day * VaultClock.of(grid).ticks_per_day())
		var is_now = func(card): return texts(card)[1].begins_with("Ещё")
		var names = at("Seasons").get_children().filter(is_now).map(
			func(card): return texts(card)[0]
		)
		equal(names, [Phrases.local(seasons[campaign.forecast()[0].season].name)])


func test_a_deal_is_struck_once():
	await grow("factions")
	var deal = campaign.factions().road.deals[0]
	change(func(vault): vault.stocks[deal["get"].keys()[0]] = 0)
	await push(labelled("Cards", "Обменять"))
	equal(int(grid.stocks()[deal["get"].keys()[0]].stock), deal["get"].values()[0])
	equal([focus().text, focus().disabled], ["Заключена", true])


func test_the_tree_puts_each_discovery_after_what_it_needs():
	var discoveries = Reports.data(VaultGrid.new()).discoveries
	var places = DiscoveryTree.lay_out(discoveries)
	for id in discoveries:
		equal(places.values().count(places[id]), 1)
		for parent in discoveries[id].after:
			check(places[parent].x < places[id].x, id)


func test_a_decree_is_researched_and_switched_on():
	await open_page("research")
	contains(str(texts("Status")), "при %d" % grid.KINDS.laboratory.unlock)
	change(func(vault): vault.campaign.research.points = grid.DATA.discoveries.rationing.cost)
	await push(at("Tree/rationing"))
	equal(focus().text, "Изучать")
	await pad("A")
	equal(campaign.research().known, ["rationing"])
	await push(labelled("Detail", "Указы").owner)
	equal([scene.page_id(), texts(focus())[0]], ["laws", Names.discovery(grid, "rationing")])
	await push(at("Matters/Switch"))
	equal(campaign.research().decrees, ["rationing"])


func test_gear_is_ordered_cancelled_and_handed_out():
	await grow("gear")
	await push(labelled("Tools", "Сделать"))
	await pad("A")
	equal(campaign.workshop().queue.size(), 2)
	await push(at("Pages/Gear").stops().back())
	equal(campaign.workshop().queue.size(), 1)
	await pad("A")
	equal(campaign.workshop().queue, [])
	change(func(vault): vault.campaign.workshop.spare = {"pike": 2, "sweater": 1})
	await push(labelled("Side", "Снарядить"))
	check("Готово. Замен: 3" in texts("Side"))
	await pad("A")
	contains(str(texts("Side")), "Менять нечего")
	await push(labelled("Tools", "Открытие").owner)
	equal([scene.page_id(), str(focus().name)], ["research", "toolmaking"])


func test_the_mouse_presses_through_a_price_and_scrolls_over_it():
	await grow("gear")
	var price = labelled("Tools", "Сделать").get_node("%Price").get_child(0)
	await mouse(price, MOUSE_BUTTON_LEFT)
	equal(campaign.workshop().queue.size(), 1)
	await mouse(price, MOUSE_BUTTON_WHEEL_DOWN)
	check(at("Pages/Gear/Scroll").scroll_vertical > 0)
	await mouse(labelled("Tools", "Открытие"), MOUSE_BUTTON_LEFT)
	await mouse(at("Tree/bulkheads/Icon"), MOUSE_BUTTON_LEFT)
	equal(texts("Detail")[0], Names.discovery(grid, "bulkheads"))


func test_a_full_journal_links_causes_and_consequences():
	await grow("journal")
	var decision = campaign.journal()[0]
	var title = Phrases.local(decision.title)
	equal(campaign.journal().size(), 400)
	check(at("Entries").get_child_count() < 30, "every entry is built")
	await push(labelled("Entries", "Из-за решения «%s»" % title).owner)
	await frames(3)
	equal(texts(focus())[0], title)
	check(is_scrolled_to(focus()))
	check(Phrases.local(decision.result) in texts("Entries"))
	contains(str(texts("Entries")), "Вы не ответили")
	await push(at("OnlyDecisions"))
	equal(at("Entries").get_children().filter(func(card): return card.visible).size(), 1)
	await push(labelled("Entries", "Последствие").owner)
	check(not at("OnlyDecisions").button_pressed and is_scrolled_to(focus()))
	var search = func(typed):
		at("Journal/Search").text = typed
		at("Journal/Search").text_changed.emit(typed)
		return texts("Entries")
	equal(search.call(Phrases.local(decision.result).to_upper().replace("Е", "Ё"))[0], title)
	equal(search.call("zzz")[0], "Ничего не нашлось")
	search.call(title)
	await push(labelled("Entries", "Последствие").owner)
	check(at("Journal/Search").text == "" and is_scrolled_to(focus()))


func test_every_page_holds_and_reads_well_at_every_size():
	var proofreader = Proofreader.new()
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await grow("")
		for page in PAGES:
			scene.show_vault(grid, page)
			for view in VIEWS:
				get_window().size = view[0]
				GameSettings.try_value("ui_scale", view[1])
				await frames(5)
				var panel = at("Panel").get_global_rect()
				check(get_viewport().get_visible_rect().grow(-5).encloses(panel), str([page, view]))
				equal([page, view, proofreader.faults(scene, language)], [page, view, []])


func test_the_d_pad_reaches_everything_and_the_view_follows():
	await grow("")
	Devices.last = DeviceService.Device.PAD
	for scale in [1.0, 1.5]:
		GameSettings.try_value("ui_scale", scale)
		for page in PAGES:
			scene.show_vault(grid, page)
			await frames(5)
			var reached = [at("Tabs")]
			for control in reached:
				for way in ["Up", "Down"] if control is TabBar else ["Up", "Down", "Left", "Right"]:
					control.grab_focus()
					await frames(1)
					await pad(way)
					if focus() not in reached:
						reached.append(focus())
						check(is_scrolled_to(focus()), "%s: %s is unseen" % [page, texts(focus())])
			var missed = at("Pages/" + page.capitalize()).stops().filter(
				func(one): return one not in reached
			)
			equal([page, scale, missed.map(texts)], [page, scale, []])
			check(at("Back") in reached)


func test_a_page_that_is_written_gradually_appears_whole_and_ends_the_same():
	await grow("memorial")
	for page in PAGES:
		Pacer.budget_msec = 0.0
		scene.turn_to(page)
		var shown = at("Pages").get_child(PAGES.find(page))
		equal(shown.modulate.a, 0.0)
		for one in at("Pages").get_children():
			equal(one.get_mouse_filter_with_override(), Control.MOUSE_FILTER_IGNORE)
		await scene.pacer.view_filled
		var first_sight = _labels_in_view(shown)
		await until(func(): return not scene.pacer.is_pacing())
		var gradual = [
			texts("Pages"), shown.stops().map(func(one): return one.focus_neighbor_bottom)
		]
		equal(_labels_in_view(shown), first_sight)
		Pacer.budget_msec = INF
		scene.turn_to(page)
		await frames(4)
		equal(
			gradual,
			[texts("Pages"), shown.stops().map(func(one): return one.focus_neighbor_bottom)]
		)


func _labels_in_view(page):
	var found = []
	for label in page.find_children("*", "Label", true, false):
		if (
			label.is_visible_in_tree()
			and label.get_global_rect().intersects(page.get_global_rect())
		):
			found.append([label.text, label.get_global_rect()])
	return found

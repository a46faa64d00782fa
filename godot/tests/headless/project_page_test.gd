extends "res://godot/tests/support/headquarters_test.gd"
## The great project and the acts, in the campaign's screen.


func test_the_project_asks_for_a_design_and_then_takes_a_load():
	await open_page("project")
	var price = campaign.project().stages[0].price
	var deliver = labelled("Work", "Отправить")
	contains(deliver.tooltip_text, Phrases.refusal("not_ready"))
	equal(texts(deliver), price.values().map(Phrases.number))
	await grow("project")
	equal(grid.build("winch", Vector2i(6, 2)), "")
	fill_stores()
	# A town's load is more than the first stores hold.
	equal(grid.build("storage", Vector2i(7, 2)), "")
	fill_stores()
	contains(str(texts("Work")), Phrases.refusal("undecided"))
	await push(labelled("Choices", "Выбрать"))
	check(campaign.project().stages[0].designs.values()[0].is_chosen)
	check("выбрано" in texts("Choices"))
	check(campaign.project().is_automatic)
	await push(labelled("Work", "Автоотправка"))
	check(not campaign.project().is_automatic)
	await push(labelled("Work", "Отправить"))
	contains(str(texts("Work")), "некому поднимать")
	equal(VaultPeople.of(grid).assign(Reports.dwellers(grid)[0].id, Vector2i(6, 2)), "")
	contains(str(texts("Work")), Phrases.hours(campaign.project().hours_to_load))


func test_a_click_on_a_design_does_not_scroll_the_page():
	await grow("project")
	equal(grid.build("winch", Vector2i(6, 2)), "")
	fill_stores()
	Devices.last = DeviceService.Device.MOUSE
	var button = at("Pages/Project").stops().filter(at("Choices").is_ancestor_of)[-1]
	button.grab_focus(true)
	await frames(4)
	var before = at("Pages/Project/Scroll").scroll_vertical
	await press(button)
	await frames(4)
	check("выбрано" in texts("Choices") and focus() != null)
	equal(at("Pages/Project/Scroll").scroll_vertical, before)


func test_what_charging_will_draw_is_told_from_the_first_day():
	await open_page("project")
	var finale = grid.DATA.campaign.project.finale
	await push(labelled("Stages", finale.name.ru).owner)
	check(Phrases.per_day(-finale.uses.power) in texts("Pages/Project"))


func test_a_later_stages_designs_can_be_read_but_not_chosen():
	await open_page("project")
	var stage = grid.DATA.campaign.project.stages[-1]
	await push(labelled("Stages", "%d." % len(grid.DATA.campaign.project.stages)).owner)
	for choice in stage.choices.values():
		for design in choice.designs.values():
			check(design.name.ru in texts("Choices"), design.name.ru)
	check(not at("Pages/Project").stops().any(func(one): return one.get("text") == "Выбрать"))


func test_the_switch_wins_and_then_the_ending_and_a_winter_are_on_offer():
	await open_page("project")
	check("Если закончить сегодня" in texts("Endings"))
	var stages = grid.DATA.campaign.project.stages
	change(func(vault): vault.campaign.project = {"built": len(stages), "charge": 100})
	scene.show_vault(grid)
	await push(at("GreatSwitch"))
	await until(func(): return "ending" in campaign.project(), "the win")
	check(not scene.visible, "Headquarters covers the sky")
	scene.show_vault(grid, "goals")
	await push(labelled("Present", "Позвать зиму"))
	check("winter" in campaign.act() and focus().disabled)
	contains(str(texts("Present")), "Зима через")
	scene.turn_to("project")
	var asked = []
	scene.ending_requested.connect(func(): asked.append(scene.visible))
	await push(labelled("Work", "Перечитать"))
	equal(asked, [false])


func test_the_test_is_told_with_what_it_will_do():
	await open_page("goals")
	var storm = Reports.data(grid).weather.storms[campaign.act().test]
	check("Испытание: " + storm.name.ru in texts("Present"))
	for line in CampaignText.lines(CampaignText.perks(grid, storm.perks)):
		check(line in texts("Present"), line)
	var first = campaign.act().test_spell.first_day
	change(func(vault): vault.tick = (first - 2) * VaultClock.of(grid).ticks_per_day())
	scene.turn_to("weather")
	equal(
		at("Days").get_children().slice(0, 2).map(func(day): return "испытание" in texts(day)),
		[false, true]
	)

extends "res://godot/tests/support/headquarters_test.gd"
## Laws, the neighbours' diplomacy, the memorial, and how a rule ends.


func test_a_gift_and_a_pact_are_made_and_a_fallen_neighbour_offers_nothing():
	await open_page("factions")
	var before = campaign.factions().road.standing
	fill_stores()
	await push(labelled("Cards", "Послать подарок"))
	equal(campaign.factions().road.standing, before + grid.DATA.factions.road.gift.standing)
	contains(focus().tooltip_text, Phrases.refusal("envoy_away"))
	change(func(vault): vault.campaign.trade.standing = {"road": 80})
	await push(labelled("Cards", "Заключить"))
	await pad("A")
	check(campaign.factions().road.is_pact_signed, "a second press leaves the pact alone")
	await push(labelled("Cards", "Расторгнуть"))
	check(not campaign.factions().road.is_pact_signed)
	change(func(vault): vault.campaign.diplomacy.strength = {"road": 0})
	var card = at("Cards").get_child(0)
	check(grid.DATA.factions.road.fall.ru in texts(card))
	var buttons = card.find_children("*", "Button", true, false)
	equal(buttons.filter(func(one): return one.is_visible_in_tree()), [])


func test_the_memorial_shows_a_page_of_the_dead_with_the_faces_that_are_known():
	await open_page("memorial")
	check(not shown("Graves"))
	var deaths = []
	for number in 30:
		deaths.append({"name": {"ru": str(number), "en": "-"}, "sex": "male", "tick": 0})
	var mourner = Reports.dwellers(grid)[0]
	deaths[-1].merge({"look": 3, "past": "miner", "mourners": [mourner.id]})
	change(func(vault): vault.history.deaths = deaths)
	equal(at("Graves").get_child_count(), at("Pages/Memorial").page_size)
	equal(at("Graves").find_children("*", "Portrait", true, false).size(), 1)
	var latest = texts(at("Graves").get_child(0))
	equal(latest[0], "29")
	contains(latest[2], "спускался под землю")
	contains(latest[3], mourner.name.ru)
	await push(labelled("Memorial/Pager", "Раньше"))
	equal(texts("Graves")[0], "17")


func test_the_ending_tells_of_the_vaults_legacy():
	await open("res://scenes/headquarters/ending_screen.tscn")
	grid = Sample.won_vault()
	var words = func(text): return {"ru": text, "en": text}
	var person = {"id": 9000, "name": words.call("Анна"), "sex": "female", "look": 1}
	var legacy = {"title": words.call("Дом"), "verdict": words.call("А"), "laws": [words.call("Б")]}
	legacy.tributes = [{"person": person, "text": words.call("В")}]
	change(func(vault): vault.campaign.project.victory.legacy = legacy)
	scene.show_vault(grid)
	equal(texts("VerdictPart"), ["Чем стало убежище: Дом", "А\nБ"])
	equal(texts("Tributes"), ["Анна", "В"])
	change(func(vault): vault.campaign.project.victory.legacy = {})
	scene.show_vault(grid)
	check(not shown("VerdictPart") and not shown("TributesPart"))


func test_a_law_is_passed_and_a_demand_leads_to_its_repeal():
	await open_page("laws")
	check(labelled("Matters", "Принять").disabled)
	contains(str(texts("Matters")), "Откроется позже: день 4")
	change(func(vault): vault.tick = VaultClock.of(grid).ticks_per_day() * 4)
	contains(labelled("Matters", "За:").owner.tooltip_text, "Бухгалтерия")
	await push(labelled("Matters", "Принять"))
	equal(texts(focus()), ["Вступит в силу через 24 ч"])
	await wait_hours(24)
	equal(Reports.laws(grid), ["thin_soup"])
	equal(JournalText.title(grid, _last_entry("law")), "Принят закон «Жидкий суп»")
	for misses in [0, 1]:
		change(_demand.bind(misses))
		equal(LawText.last_warning() in texts("Demand"), misses == 1)
	await push(labelled("Demand", "Закон «Жидкий суп» не должен").owner)
	equal(texts(focus())[0], "Жидкий суп")
	await push(labelled("Matters", "Отменить"))
	check(Reports.charter(grid).laws.thin_soup.has_hours_to_change)
	await push(labelled("Pages/Laws", "Отозвать"))
	check(not Reports.charter(grid).laws.thin_soup.has_hours_to_change)


func test_a_deposed_player_is_offered_a_day_before_the_demands():
	await start()
	grid = scene.grid
	var day = scene.time.ticks_per_day()
	for number in [2, 5, 8]:
		change(func(vault): vault.tick = day * (number - 1))
		SaveManager.autosave()
	change(func(vault): vault.campaign.laws.in_force = ["thin_soup"])
	change(_demand.bind(1))
	await caught_up()
	await press("Alerts/demand_all")
	equal(scene.headquarters.page_id(), "laws")
	scene.headquarters.close()
	change(func(vault): vault.campaign.discontent.demand.until = vault.tick)
	await pass_hours()
	equal(at("Defeat/Title").text, "Вас сместили")
	await frames()
	equal([at("Defeat/Picture").scene.name, shown("Defeat/Memorial")], [&"Deposed", false])
	contains(at("Defeat/Story").text, "Отменить жидкий суп")
	contains(at("Defeat/Return").text, "2")


func _demand(vault, misses):
	var demand = {"id": "end_thin_soup", "until": vault.tick + 1000}
	vault.campaign.discontent = {"level": 100, "misses": misses, "demand": demand}


func _last_entry(type):
	return Reports.journal(grid).filter(func(entry): return entry.type == type)[-1]

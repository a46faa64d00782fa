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
	contains(latest[2], "рубил уголь")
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

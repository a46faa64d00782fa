extends "res://godot/tests/support/game_test.gd"
## New game's sites, traits, dials and codes, the chronicle that opens them, and the sites' screens.

const CHRONICLE = "user://saves/chronicle.json"


func open_new_game():
	await open(MAIN_MENU)
	await press("NewGame")


func words(path):
	var labels = at(path).find_children("*", "Label", true, false)
	var shown_labels = labels.filter(func(label): return label.is_visible_in_tree())
	return "\n".join(shown_labels.map(func(label): return label.text))


func test_a_newcomer_has_locks_and_no_traits_until_the_setting_opens_all():
	await open_new_game()
	contains(words("Traits"), tr("A first game has no world traits."))
	at("Difficulties/thin_ice").button_pressed = true
	check(at("Start").disabled)
	at("Difficulties/normal").button_pressed = true
	at("Scenarios/metro").button_pressed = true
	check(at("Start").disabled and shown("Closed") and not shown("NewGameMenu/CodeLine"))
	await press("NewGameMenu/Back")
	await press("Settings")
	at("OpenAll").button_pressed = true
	await press("SettingsMenu/Back")
	await press("NewGame")
	at("Scenarios/metro").button_pressed = true
	at("Dials/harm/Slider").value = 45
	var promised = [words("Traits"), at("NewGameMenu/Code").text]
	await press("Start")
	var about = scene.grid.about()
	equal([about.scenario, about.dials.harm, about.code], ["metro", 45, promised[1]])
	equal(about.world_traits.size(), 2)
	for id in about.world_traits:
		contains(promised[0], scene.grid.DATA.world_traits[id].name.ru)


func test_a_code_sets_everything_past_the_locks_and_a_wrong_one_is_refused():
	var friend = VaultGrid.new()
	var dials = {"pressure": 333, "harm": 7, "weather": 101, "winter": 0, "project": 99}
	var setup = {"scenario": "silo", "seed": "word", "difficulty": "thin_ice", "dials": dials}
	equal(friend.start_setup(setup, ""), "")
	await open_new_game()
	at("FriendCode").text = friend.about().code.substr(1)
	await press("UseCode")
	equal(at("Problem").text, Phrases.failure("bad_code"))
	at("FriendCode").text = friend.about().code.to_lower()
	await press("UseCode")
	check(not shown("Problem"))
	await press("Start")
	equal(scene.grid.about().code, friend.about().code)


func test_a_win_is_told_kept_and_played_again():
	await start("standard", "Back")
	var code = scene.grid.about().code
	await win_campaign()
	check(shown("Ending") and not shown("Toast"), "an achievement waits for the ending to be read")
	at("Ending").close()
	contains(words("Toast"), tr("Achievement: %s") % "")
	await open(MAIN_MENU)
	await press("ShowChronicle")
	contains(words("ChronicleScreen/Cards"), "Back\n" + tr("Victory"))
	await press(labelled("ChronicleScreen/Cards", tr("Read")))
	equal([at("GameSheet/Title").text, at("GameSheet/Code").text], ["Back", code])
	await press("GameSheet/Replay")
	equal(at("NewGameMenu/Code").text, code)
	at("Scenarios/volcano").button_pressed = true
	check(not at("Start").disabled, "a win opens the volcano")


func test_a_newer_chronicle_is_explained_and_left_alone():
	write(CHRONICLE, '{"version": 99}')
	await start()
	await win_campaign()
	contains(at("NoticeText").text, tr("Could not write the chronicle"))
	await open(MAIN_MENU)
	await press("ShowChronicle")
	equal(at("Trouble").text, ChronicleText.trouble("newer"))
	equal(read(CHRONICLE), '{"version": 99}')


func test_a_site_speaks_only_of_its_own_rooms_and_fields():
	for site in ["glacier", "volcano", "metro"]:
		await start(site)
		var hidden = scene.grid.DATA.scenarios[site].hidden_rooms
		equal(KindText.in_play(scene.grid).keys().filter(hidden.has), [])
		scene.show_headquarters()
		equal("research" in scene.headquarters.page_ids(), site != "glacier")
		equal("factions" in scene.headquarters.page_ids(), site != "glacier")
		for page in scene.headquarters.page_ids():
			scene.headquarters.turn_to(page)
	scene.headquarters.turn_to("goals")
	contains(words("Campaign"), TermsText.summary(scene.grid)[0])
	scene.headquarters.turn_to("weather")
	contains(words("Campaign"), scene.grid.DATA.scenarios.metro.rising.description.ru)
	equal(FieldText.in_play(scene.grid).keys(), ["air", "seepage"])
	var flood = PerksData.new({"surface": {"seepage": 5, "warmth": -5}}.merged(_no_perks()))
	var effects = CampaignText.perks(scene.grid, flood)
	equal(effects.map(func(one): return [one.text, one.tone]), [["Подтопление +5%", 0]])
	equal(FieldText.bands(scene.grid, Reports.kinds(scene.grid).generator).has("seepage"), true)


func _no_perks():
	return scene.grid.DATA.scenarios.standard.perks

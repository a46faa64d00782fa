extends "res://godot/tests/support/game_test.gd"


## The value in the row that starts with `label`.
func value(label):
	return labelled("Article", label).get_parent().get_node("Value").text


func test_a_rooms_page_opens_from_its_panel_and_time_waits():
	await start()
	scene.selection.select_room(Vector2i(3, 2))
	await press("Card/About")
	equal(at("Subject").text, "Генератор")
	var kinds = scene.grid.KINDS
	equal(value("Энергия"), Phrases.per_day(kinds.generator.rates.power))
	equal(value("Жилой отсек"), Phrases.signed(kinds.quarters.neighbours.generator) + "%")
	equal(value("Мастерская"), Phrases.signed(kinds.generator.neighbours.workshop) + "%")
	var tick = scene.time.tick()
	scene.clock.speed_level = 3
	await frames(20)
	equal(scene.time.tick(), tick)


func test_the_picture_has_the_chosen_width_and_level_and_rests_when_closed():
	await open(MAIN_MENU)
	await press("ShowReference")
	await press("Widths/3")
	await press("Levels/2")
	equal([at("Preview").room.width, at("Preview").room.level], [3, 2])
	check(not shown("StartGuide") and at("Preview").is_processing())
	await press("Reference/Back")
	check(not at("Preview").is_processing())


func test_every_link_leads_to_the_page_that_it_names():
	await start()
	scene.show_reference()
	var links = {}
	for id in at("Reference").ids():
		at("Reference").turn_to(id)
		for row in at("Columns").find_children("*", "InfoRow", true, false):
			if row.is_link():
				links[row._action.get_bound_arguments()[0]] = row.caption()
	check(links.size() > scene.grid.KINDS.size())
	for id in links:
		at("Reference").turn_to(id)
		equal(at("Subject").text, links[id])


func test_a_link_is_followed_by_keys():
	await start()
	at("Reference").open_at("rooms/farm")
	labelled("Article", "Агрономия").owner.grab_focus()
	var event = InputEventAction.new()
	event.action = "ui_accept"
	event.pressed = true
	get_viewport().push_input(event)
	await frames()
	equal([at("Subject").text, at("Chapters").current_tab, focus()], ["Агрономия", 2, at("Topics")])


func search(typed):
	at("Reference/Search").text = typed
	at("Reference/Search").text_changed.emit(typed)
	return range(at("Topics").item_count).map(at("Topics").get_item_text)


func test_a_search_finds_titles_and_then_texts_in_every_chapter():
	await open(MAIN_MENU)
	await press("ShowReference")
	var rooms = search("")
	var found = search(" АГРОНОМ ")
	equal([found[0], at("Subject").text, at("Chapters").current_tab], ["Агрономия", "Агрономия", 2])
	check("Ферма" in found and "Генератор" not in found, str(found))
	check(search("ребёнок") and search("ребёнок") == search("РЕБЕНОК"))
	equal(search("отсек жилой")[0], "Жилой отсек")
	equal([search("quarters"), at("Subject").text], [[], "Ничего не нашлось"])
	search("агроном")
	at("Chapters").current_tab = 0
	equal([at("Reference/Search").text, at("Topics").item_count], ["", rooms.size()])


func test_the_controls_are_those_bound_now():
	await start()
	GameSettings.bind_key("help", 0, KEY_K)
	at("Reference").open_at("controls/keys")
	equal(value("Справочник"), "K")


func test_the_chosen_row_is_in_sight_on_first_opening():
	await start()
	for id in ["", "rooms/" + scene.grid.KINDS.keys()[-1]]:
		at("Reference").open_at(id)
		await frames(5)
		var topics = at("Topics")
		var row = topics.get_item_rect(topics.get_selected_items()[0])
		var top = row.get_center().y - topics.get_v_scroll_bar().value
		check(top > row.size.y / 2 - 1 and top < topics.size.y, "the row is at %d" % top)
		at("Reference").close()

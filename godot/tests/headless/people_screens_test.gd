extends "res://godot/tests/support/game_test.gd"
## The screens that tell who the dwellers are, and the choices about them.


func said(path):
	do_slow_work()
	var labels = at(path).find_children("*", "Label", true, false)
	var visible = labels.filter(func(label): return label.is_visible_in_tree())
	return "\n".join(visible.map(func(label): return label.text))


## Makes rivals of the first two dwellers, who work apart. The first is strained, and has a wish.
func start_with_rivals():
	await start()
	rewrite(
		func(vault):
			var wish = {"id": "bath", "until": 900}
			vault.dwellers[0].merge({"spirit": -20, "mood": 30, "wish": wish}, true)
			vault.dwellers[0].rivals = [vault.dwellers[1].id]
			vault.dwellers[1].rivals = [vault.dwellers[0].id]
			vault.dwellers[0].friends = [vault.dwellers[2].id]
			vault.dwellers[2].friends = [vault.dwellers[0].id]
			vault.dwellers[1].job = null
	)
	return range(3).map(func(index): return scene.people.dweller(index + 1))


func test_the_card_tells_of_a_dweller_grants_their_wish_and_sends_them_away():
	var people = await start_with_rivals()
	var one = people[0]
	scene.selection.select_dweller(one.id)
	for part in [one.wish[0].text.ru, "До срыва: 12 ч", people[1].name.ru + "\nвраг"]:
		contains(said("Card"), part)
	var water = scene.grid.stocks().water.stock
	await press(labelled("Card", "Исполнить"))
	equal(scene.grid.stocks().water.stock, water - one.wish[0].price.water)
	contains(said("Card"), one.story.ru)
	var granted = scene.people.dweller(one.id).life[-1].text.ru
	contains(said("News"), granted)
	await press(labelled("Card", "Жизнь"))
	contains(said("Life"), granted)
	await press("Life/Back")
	for choice in ["Cancel", "Confirm"]:
		check(scene.people.dweller(one.id), "they are still here")
		await press(labelled("Card", "Изгнать"))
		check(people[2].name.ru in said("Exile") and people[1].name.ru not in said("Exile"))
		await press("Exile/" + choice)
	equal([scene.people.dweller(one.id), shown("Card")], [{}, false])
	contains(JournalText.title(scene.grid, Reports.journal(scene.grid)[-1]), one.name.ru)


func test_the_lists_mark_a_rival_and_the_roster_filters_for_trouble():
	var people = await start_with_rivals()
	scene.assignments.choose_worker(people[0].job.cell)
	var row = table_rows("Choices").filter(func(cells): return cells[0] == people[1].name.ru)[0]
	equal(row[-1], people[0].name.ru + " (враг)")
	at("Choices").close()
	scene.show_roster()
	for filter in ["unhappy", "wishing"]:
		at("Filter").select(Roster.FILTERS.keys().find(filter))
		at("Filter").item_selected.emit(0)
		equal(table_rows("Roster").map(func(cells): return cells[0]), [people[0].name.ru])
	var columns = at("Roster/Table").columns
	at("Roster/Table").column_title_clicked.emit(columns - 1, MOUSE_BUTTON_LEFT)
	at("Filter").select(Roster.FILTERS.keys().find("children"))
	at("Filter").item_selected.emit(0)
	await frames(3)
	check(at("Roster/Table").columns == columns - 1, "the sorted column can go without an error")
	await press("Roster/Back")
	for count in 9:
		var lived = {"type": "lived", "dweller": 99, "occasion": "strained"}
		scene.grid.happened.emit(lived.merged({"text": {"en": str(count)}}))
	equal(said("News"), "8")


func test_the_roster_makes_faces_only_for_the_rows_in_view():
	await open("res://scenes/hud/screens/roster.tscn")
	var items = at("Table").get_root().get_children()
	await frames()
	check(items[0].get_icon(0) and not items[-1].get_icon(0))
	at("Table").scroll_to_item(items[-1])
	await frames(3)
	check(items[-1].get_icon(0) and items[-1].get_tooltip_text(Roster.MOOD))
	at("Table").column_title_clicked.emit(Roster.MOOD, MOUSE_BUTTON_LEFT)
	await frames(6)
	equal(at("Table").get_scroll().y, 0.0)


func test_a_new_vault_has_the_founders_that_were_chosen():
	await open("res://scenes/menus/new_game_menu.tscn")
	await press("ChooseFounders")
	var first = said("Cards")
	var buttons = at("Cards").find_children("*", "Button", true, false)
	for step in 4:
		await press(buttons[0])
		equal(said("Cards") == first, step == 3)
	await press(buttons[0])
	await press("FoundersScreen/Back")
	at("Seed").text_changed.emit(at("Seed").text)
	await press("ChooseFounders")
	equal(said("Cards"), first)
	for index in [3, 1, 1]:
		await press(buttons[index])
	var chosen = said("Cards")
	check(chosen != first)
	await press("FoundersScreen/Back")
	await press("Start")
	for dweller in scene.people.dwellers():
		contains(chosen, dweller.name.ru)


func test_a_long_list_of_workers_keeps_its_columns_still_as_it_fills():
	await start("stress")
	var room = scene.grid.room_states().filter(func(one): return one.jobs > 0)[0]
	var workers = VaultAdvice.of(scene.grid).workers(room.cell)
	var table = at("Choices/Table")
	var widths = func(): return range(table.columns).map(table.get_column_width)
	scene.assignments.choose_worker(room.cell)
	Pacer.budget_msec = 0.0
	await frames(4)
	var first = widths.call()
	check(table_rows("Choices").size() < workers.size())
	Pacer.budget_msec = INF
	await frames(4)
	equal([table_rows("Choices").size(), widths.call()], [workers.size(), first])
	equal(table_rows("Choices")[0][0], Phrases.local(scene.people.dweller(workers[0]).name))

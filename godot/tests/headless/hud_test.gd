extends "res://godot/tests/support/game_test.gd"

var id:
	get:
		return scene.people.dwellers()[0].id


func before_each():
	super()
	await start()


## The numbers that start a tooltip's indented lines, added up, in its first block.
func sum_of_terms(text):
	var total = 0.0
	for line in text.get_slice("\n\n", 0).split("\n"):
		if line.begins_with(" "):
			total += line.strip_edges().replace("−", "-").replace(",", ".").to_float()
	return total


func test_the_result_does_not_depend_on_the_frame_rate_or_the_speed():
	var begun = scene.grid.to_json()
	var results = []
	for pace in [[1, 1.0 / 144], [2, 1.0 / 30], [3, 0.21]]:
		scene.grid.load_json(begun)
		scene.clock.speed_level = pace[0]
		scene.clock.fraction = 0.0
		var seconds = 0.0
		while scene.time.tick() < 1000:
			scene.clock._process(pace[1])
			seconds += pace[1]
		check(absf(seconds * scene.clock.speed_of(pace[0]) * 10 - scene.time.tick()) <= 1.0)
		scene.time.advance(1100 - scene.time.tick())
		results.append(scene.grid.to_json())
	scene.clock.speed_level = 0
	equal([results[1], results[2]], [results[0], results[0]])


func test_the_top_bar_shows_a_stock_its_limit_its_rate_and_its_terms():
	var food = scene.grid.stocks().food
	equal(at("Totals/food/Value").text, "%d/%d" % [food.stock, food.limit.total])
	equal(
		at("Totals/food/Rate").text,
		"%s · %s" % [Phrases.signed(food.rate.total), Phrases.hours(food.hours_left)]
	)
	equal(at("Totals/power/Rate").text, Phrases.signed(scene.grid.balance().power) + "/дн")
	var rate = at("Totals/water").get_tooltip().get_slice("Итог за день", 1)
	check(absf(sum_of_terms(rate) - scene.grid.balance().water) < 0.11, rate)
	contains(rate, "Пайки")


func test_every_page_of_every_kind_can_be_written():
	await start("sandbox")
	scene.grid.build("quarters", Vector2i(5, 0))
	scene.people.hire(scene.people.visitors()[0].id)
	for kind in scene.grid.KINDS:
		scene.selection.choose_tool(kind)
		equal(at("Card/Title").text, scene.grid.KINDS[kind].name.ru)
		scene.grid.build(kind, Vector2i(3, 0))
		scene.people.assign(id, Vector2i(3, 0))
		scene.selection.select_room(Vector2i(3, 0))
		var row = labelled("Card", "Эффективность").get_parent().get_parent()
		equal(
			sum_of_terms(row.tooltip_text), scene.grid.room_report(Vector2i(3, 0)).efficiency.total
		)
		scene.selection.select_dweller(id)
		equal(at("Card/Name").text, scene.people.dweller(id).name.ru)
		scene.grid.demolish(Vector2i(3, 0))


func test_an_alert_takes_the_camera_to_its_cause():
	await start("deep")
	scene.grid.build("farm", Vector2i(3, 24))
	await caught_up()
	check(not is_in_view(Vector2i(3, 24)))
	await press(labelled("Alerts", "Комнат без работников: 1"))
	await until(is_in_view.bind(Vector2i(3, 24)))
	equal(at("Card/Title").text, "Ферма")


func test_an_alert_with_no_room_to_blame_offers_the_kind_to_build():
	await press(labelled("Alerts", "Еда: хватит на"))
	equal(scene.selection.tool, "farm")


func test_a_long_roster_fills_in_by_name_and_starts_over_when_it_is_sorted_meanwhile():
	await start("stress")
	scene.show_roster()
	var count = scene.people.population()
	check(table_rows("Roster").size() == Table.FIRST_ROWS and count > 2 * Table.FIRST_ROWS)
	Pacer.budget_msec = 0.0
	await frames(2)
	check(table_rows("Roster").size() < count)
	Pacer.budget_msec = INF
	at("Roster/Table").column_title_clicked.emit(0, MOUSE_BUTTON_LEFT)
	await until(func(): return table_rows("Roster").size() >= count, "every row")
	var plain = func(text): return text.to_lower().replace("ё", "е")
	var names = scene.people.dwellers().map(func(one): return plain.call(Phrases.local(one.name)))
	names.sort()
	names.reverse()
	equal(table_rows("Roster").map(func(row): return plain.call(row[0])), names)


func test_slow_work_takes_turns_and_waits_only_so_long_for_a_quiet_frame():
	SlowWork._queue.clear()
	var done = []
	var pieces = [1, 2, 3].map(func(number): return func(): done.append(number))
	var gone = Node.new()
	for work in [gone.print_tree, pieces[0], pieces[0], pieces[1], pieces[2]]:
		SlowWork.add(work)
	gone.free()
	SlowWork.cancel(pieces[1])
	var counts = []
	for is_busy in [false, true, true, true, false]:
		if is_busy:
			SlowWork.mark_busy()
		else:
			SlowWork._is_busy = false
		SlowWork.step()
		counts.append(done.size())
	equal([counts, done], [[1, 1, 1, 2, 2], [1, 3]])


func test_the_roster_sorts_and_filters_and_shows_names_as_typed():
	scene.people.rename(id, "Menu")
	scene.people.rename(id + 1, "%s [b]{0} Пётр")
	await press("ShowRoster")
	var column = func(index): return table_rows("Roster").map(func(row): return row[index])
	check("Menu" in column.call(0) and not at("Roster/Table").can_auto_translate())
	for is_descending in [true, false]:
		at("Roster/Table").column_title_clicked.emit(5, MOUSE_BUTTON_LEFT)
		await frames()
		var skills = column.call(5).map(func(text): return int(text) * (-1 if is_descending else 1))
		var sorted = skills.duplicate()
		sorted.sort()
		check(skills == sorted and skills[0] != skills[-1], str(skills))
	at("Filter").select(1)
	at("Filter").item_selected.emit(1)
	var idle = scene.people.dwellers().filter(func(one): return one.is_idle)
	equal(column.call(1), idle.map(func(_one): return "без работы"))
	at("Filter").select(0)
	at("Search").text = "петр [b]"
	at("Search").text_changed.emit("петр [b]")
	contains(column.call(0), "%s [b]{0} Пётр")
	check(column.call(0).size() < 3 and not shown("Roster/Nobody"))
	at("Search").text = "@"
	at("Search").text_changed.emit("@")
	check(column.call(0).is_empty() and shown("Roster/Nobody"))


func test_the_graphs_plot_what_the_vault_remembers():
	var at_first = scene.grid.stocks().food.stock
	var mood = Reports.dwellers(scene.grid).reduce(func(sum, one): return sum + one.mood, 0.0)
	mood /= scene.people.population()
	scene.time.advance(scene.time.ticks_per_day())
	await press("ShowGraphs")
	var plot = at("Plots/food")
	equal(plot.get_tooltip(Vector2.ZERO), "День 1, 09:00\nЕда: %d" % at_first)
	contains(plot.get_tooltip(plot.size), "День 2, 09:00")
	contains(at("Plots/Mood").get_tooltip(Vector2.ZERO), "Настроение: %d" % mood)
	contains(
		at("Plots/Population").get_tooltip(Vector2.ZERO), "Жители: %d" % scene.people.population()
	)
	var motion = InputEventMouseMotion.new()
	motion.position = plot.global_position + Vector2(5, 50)
	get_viewport().push_input(motion, true)
	equal([plot._mark, plot.get_tooltip(Vector2.ZERO)], [0, ""])


func test_the_power_order_is_set_from_its_screen_and_time_waits_meanwhile():
	await press("ShowPower")
	var first = at("Order").get_item_text(0).trim_prefix("1. ")
	scene.clock.speed_level = 3
	await press("Lower")
	equal([at("Order").get_item_text(1), scene.time.tick()], ["2. " + first, 0])
	var order = scene.grid.power_order()
	check(order.find("quarters") < order.find("water"))


func test_running_out_slows_time_and_stays_on_screen():
	rewrite(func(vault): vault.stocks.food = 0)
	scene.clock.speed_level = 3
	scene.time.advance(200)
	equal([scene.clock.speed_level, shown("Catastrophe")], [1, true])
	contains(at("Catastrophe/Harm").text, "Еда")


func test_a_save_with_no_nodes_opens_stopped_and_with_its_whole_depth_in_reach():
	await start("deep")
	SaveManager.save_slot(1)
	var save = JSON.parse_string(read(slot_path(1)))
	write(slot_path(1), JSON.stringify(save.merged({"nodes": {}}, true)))
	await load_slot(1)
	at("Camera").load_data({"position": Vector2(0, 9999), "zoom": 1})
	equal([scene.clock.speed_level, at("Camera").position.y], [0, at("View").bounds().end.y - 1])


func test_trouble_is_told_by_a_sign_as_well_as_by_colour():
	check(not shown("Totals/food/Warning") and shown("Kinds/storage/Lock"))
	check(not shown("Kinds/farm/Lock") and at("Kinds/farm/Price").text.is_valid_int())
	rewrite(func(vault): vault.stocks = {"food": 5})
	await caught_up()
	check(shown("Totals/food/Warning") and at("Totals/food/Rate").text.begins_with("−"))
	check(at("Kinds/farm/Price").text.begins_with("("))
	check(at("Alerts").get_child(0).text.ends_with("!"))


func test_every_skill_and_alert_has_an_icon():
	var icons = scene.grid.DATA.skills.keys().map(Looks.skill_icon)
	check(Looks.DEFAULT_ICON not in icons + AlertText.TITLES.keys().map(Looks.alert_icon))


func test_the_focus_outlives_an_alert_that_ends_behind_a_screen():
	await start()
	Devices.last = DeviceService.Device.KEYS
	scene.hud.focus.enter(at("Alerts"))
	var gone = weakref(get_viewport().gui_get_focus_owner())
	scene.show_graphs()
	scene.grid.build("farm", Vector2i(5, 2))
	scene.people.staff()
	await until(func(): return gone.get_ref() == null, "the alert's end")
	at("Graphs").close()
	await frames()
	check(at("Alerts").is_ancestor_of(get_viewport().gui_get_focus_owner()))


func test_a_lack_of_beds_is_told_in_words():
	await start()
	scene.grid.demolish(Vector2i(5, 0))
	await until(scene.hud.is_fresh)
	equal(at("Population/Rate").text, "нужно коек: 1")


func test_the_hud_is_stale_only_when_the_model_says_so():
	await start()
	await caught_up()
	scene.grid.topics_changed.disconnect(scene.hud._on_topics_changed)
	var hour = at("Hour").text
	scene.time.advance(scene.time.ticks_per_day() / 24)
	await frames(30)
	equal([scene.hud.is_fresh(), at("Hour").text], [true, hour])
	scene.hud._on_topics_changed([TopicCode.TIME])
	check(not scene.hud.is_fresh())
	await caught_up()
	check(at("Hour").text != hour)

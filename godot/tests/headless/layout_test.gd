extends "res://godot/tests/support/game_test.gd"

const SIZES = [Vector2i(1024, 600), Vector2i(1024, 768), Vector2i(1280, 720), Vector2i(2560, 1080)]


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)


## Whatever is shown lies on the screen, or can be scrolled onto it.
func check_fit(what):
	for size in SIZES:
		for scale in [1.0, 1.5]:
			get_window().size = size
			GameSettings.try_value("ui_scale", scale)
			await frames(4)
			var screen = get_viewport().get_visible_rect().grow(1)
			check(
				is_equal_approx(snappedf(screen.size.aspect() / size.aspect(), 0.02), 1.0),
				"no resize"
			)
			for control in scene.find_children("*", "Control", true, false):
				if control.is_visible_in_tree() and not screen.encloses(control.get_global_rect()):
					var complaint = "%s: %s is off %s at %s" % [what, control.name, size, scale]
					check(not is_fixed(control), complaint)


func is_fixed(control):
	var parent = control.get_parent()
	return (
		not (parent is ScrollContainer or parent is Node2D)
		and (parent is not Control or is_fixed(parent))
	)


func test_every_screen_holds_at_every_size_in_both_languages():
	await open(VAULT)
	SaveManager.autosave()
	SaveManager.save_slot(1)
	SaveManager.save_slot(1)
	write(slot_path(1), "")
	write(slot_path(2), '{"version": 9}')
	write(slot_path(3), '{"version": "%s"}' % "long ".repeat(500))
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await open(MAIN_MENU)
		await check_fit("main menu")
		await press("Settings")
		for tab in 3:
			at("Tabs").current_tab = tab
			await check_fit("settings")
		await press("SettingsMenu/Back")
		await press("NewGame")
		await check_fit("new game")
		await press("NewGameMenu/Back")
		await press("Load")
		at("SaveMenu/Tabs").current_tab = 1
		await check_fit("autosaves")
		at("SaveMenu/Tabs").current_tab = 0
		await press("Slot3/Choose")
		await check_fit("saves")
		await load_slot(1)
		scene.grid.build("quarters", Vector2i(3, 0))
		scene.selection.choose_tool("quarters")
		await check_fit("vault")
		at("PauseMenu").open()
		await check_fit("pause")


func test_the_extras_hold_at_every_size_in_both_languages():
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await open(MAIN_MENU)
		await press("List/Extras")
		await check_fit("extras")
		await open_career(9)
		await check_fit("career")
		check(not at("CareerMenu/Scroll").get_v_scroll_bar().visible, "ten levels need scrolling")
		await press("Level10/Choose")
		at("Ruins").menu_requested.emit()
		await press("CareerPause/Leave")
		await check_fit("career in progress")


func test_the_hud_and_its_screens_hold_in_a_troubled_vault_with_long_names():
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await start("deep", "Ж".repeat(40))
		rewrite(func(vault): vault.stocks = {})
		scene.time.advance(scene.time.ticks_per_day())
		var id = scene.people.dwellers()[0].id
		scene.people.rename(id, "Ж".repeat(40))
		for step in [
			scene.selection.select_dweller.bind(id),
			scene.selection.select_room.bind(scene.people.dweller(id).job.cell),
			scene.selection.select_door,
			scene.selection.choose_tool.bind("quarters"),
			scene.selection.pick_up.bind(Reports.rooms(scene.grid)[0]),
		]:
			step.call()
			await check_fit("panel")
		scene.guide.start()
		await check_fit("guide beside a panel")
		scene.selection.choose_tool(Selection.NO_TOOL)
		await check_fit("guide")
		for screen in [
			"Roster", "Graphs", "PowerOrder", "Reference", "PauseMenu", "Defeat", "Choices"
		]:
			match screen:
				"Reference", "PauseMenu":
					at(screen).open()
				"Defeat":
					at(screen).explain(scene.grid)
				"Choices":
					scene.assignments.choose_job(id)
				_:
					at(screen).show_vault(scene.grid)
			await check_fit(screen)
			at(screen).close()


func test_the_campaign_holds_with_long_names():
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await start("standard", "Ж".repeat(40))
		discover_everything()
		for dweller in scene.people.dwellers():
			scene.people.rename(dweller.id, "Ж".repeat(40))
		for event in ["road_book", "road_weights"]:
			await ask(event)
			scene.show_decision()
			await check_fit(event)
			await answer(scene.campaign.question().answers.keys()[-1])
			await check_fit("result")
			at("Decision").close()
		await check_fit("objectives")
		scene.selection.select_room(Vector2i(3, 2))
		await check_fit("machine")
		scene.selection.visit(await strike("raid"))
		scene.guide.start()
		await check_fit("raid")
		await win_campaign()
		check(shown("Ending"))
		await check_fit("ending")


func test_expeditions_hold_with_long_names():
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await start_with_airlock()
		for dweller in scene.people.dwellers():
			scene.people.rename(dweller.id, "Ж".repeat(40))
		scene.show_surface()
		await check_fit("surface")
		await press("SendAlone")
		await check_fit("somebody out")
		await press("Expeditions/Back")
		scene.show_report((await await_travellers()).number)
		await check_fit("report")


## The share of the screen under the union of whatever the HUD draws.
func covered_share():
	await frames(6)
	var mask = BitMap.new()
	mask.create(Vector2i(1280, 720))
	equal(get_viewport().get_visible_rect().size, Vector2(1280, 720))
	for control in at("Hud").find_children("*", "Control", true, false):
		var draws = (
			control is PanelContainer
			or control is Button
			or control is Label
			or control is RichTextLabel
		)
		if draws and control.is_visible_in_tree() and is_fixed(control):
			mask.set_bit_rect(control.get_global_rect(), true)
	return mask.get_true_bit_count() / (1280.0 * 720.0)


func test_the_hud_leaves_most_of_the_screen_to_the_vault():
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await start()
		Devices.last = DeviceService.Device.KEYS
		var shares = [await covered_share()]
		await start_in_trouble("Заря", "stress")
		await press("Dismiss")
		shares.append(await covered_share())
		scene.selection.select_dweller(scene.people.dwellers()[0].id)
		shares.append(await covered_share())
		equal(at("Card").size.y, at("Card").tallest)
		check(shown("Hint") and scene.grid.alerts().size() > 5)
		check(shares.min() > 0.05 and shares[0] <= 0.2 and shares[1] <= 0.2, str(shares))
		check(shares[2] <= 0.3, str(shares))


func test_so_it_does_with_the_guide():
	await start_in_trouble("Заря", "stress")
	await press("Dismiss")
	Devices.last = DeviceService.Device.KEYS
	for count in Guide.STEPS.size() + 1:
		scene.guide.start(Guide.STEPS.slice(0, count))
		for id in [Selection.NOBODY, scene.people.dwellers()[0].id]:
			scene.selection.select_dweller(id)
			var share = await covered_share()
			check(shown("GuideCard") and share <= 0.3, "%s: %s" % [scene.guide.step, share])


func test_a_room_keeps_some_rows_beside_the_guide_and_an_overlay():
	await start()
	scene.guide.start()
	scene.overlay.choose("warmth", false)
	scene.selection.select_room(Vector2i(3, 2))
	await caught_up()
	check(shown("GuideCard") and at("Card/Scroll").size.y >= 80.0, str(at("Card/Scroll").size))


func test_so_it_does_with_the_objectives():
	await start_in_trouble()
	await press("Dismiss")
	Devices.last = DeviceService.Device.KEYS
	var shares = [await covered_share()]
	scene.selection.select_dweller(scene.people.dwellers()[0].id)
	shares.append(await covered_share())
	scene.guide.start()
	shares.append(await covered_share())
	check(shown("Tracker") and shares[0] <= 0.2 and shares.max() <= 0.3, str(shares))
	for other in ["Card", "GuideCard", "Alerts"]:
		check(not at("Tracker").get_global_rect().intersects(at(other).get_global_rect()), other)

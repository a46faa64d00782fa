extends "res://godot/tests/support/game_test.gd"
## Adds a walk through every screen, page and dialog. `look` is awaited with the name of each.

## Otherwise the walk takes in only the first page of each of the reference's tabs.
var reads_every_page = true


func tour(look):
	await _tour_extras(look)
	await _tour_terminal(look)
	await _tour_menus(look)
	await _tour_guide(look)
	await _tour_reference(look)
	await _tour_ruins_screen(look)
	await _tour_vault(look)
	await _tour_screens(look)
	await _tour_fields(look)
	await _tour_incidents(look)
	await _tour_acts(look)
	await _tour_story(look)
	await _tour_demand(look)
	await _tour_expeditions(look)
	await _tour_chronicle(look)


func _tour_extras(look):
	await open(MAIN_MENU)
	await press("ShowMods")
	await look.call("no mods")
	await press("ModsMenu/Back")
	await press("List/Extras")
	await look.call("extras")
	await open_career(3)
	await look.call("career")
	await press("Level4/Choose")
	at("Ruins").menu_requested.emit()
	await look.call("career's pause")
	await press("CareerPause/Leave")
	await look.call("career in progress")
	await press("NewGame")
	await look.call("career's question")


func _tour_terminal(look):
	write_cartridge("1", "function Frame() { return false }")
	write_cartridge("2", "function Frame() { throw 404 }")
	await open(TERMINAL)
	for index in at("Shelf").item_count:
		await choose_cartridge(at("Shelf").get_item_text(index))
		await look.call("terminal")
	for title in ["1", "2"]:
		await play_cartridge(title)
		for device in DeviceService.Device.values():
			Devices.last = device
			await look.call("cartridge")
		await press("Player/Leave")
	Devices.last = DeviceService.Device.MOUSE


func _tour_menus(look):
	await start("standard", tr("Daybreak"))
	for slot in [1, 1, 4]:
		SaveManager.save_slot(slot)
	# A second line of play.
	SaveManager.autosave()
	await load_slot(4)
	SaveManager.autosave()
	var things: Array[Dictionary] = []
	for what in SetAsideScreen.HEADINGS:
		things.append({"what": what, "id": "7", "count": 2})
	at("SetAside").tell(things, "8")
	await look.call("set aside")
	write(slot_path(1), "")
	write(slot_path(2), '{"version": 9}')
	write(slot_path(3), "?")
	await open(MAIN_MENU)
	await look.call("main menu")
	await press("Settings")
	for tab in [0, 1, 3, 2]:
		at("SettingsMenu/Tabs").current_tab = tab
		await look.call("settings")
	await press("move_left_0")
	await look.call("key prompt")
	await press("KeyPrompt/Cancel")
	await press("pause_2")
	await look.call("button prompt")
	await press("KeyPrompt/Cancel")
	await _dialog("SettingsMenu/Reset", look)
	await press("SettingsMenu/Back")
	await press("ShowReference")
	await look.call("reference")
	await press("Reference/Back")
	await press("NewGame")
	for scenario in at("Scenarios").get_children():
		scenario.button_pressed = true
		await look.call("new game")
	at("Scenarios").get_child(0).button_pressed = true
	at("Seed").text = "1"
	await press("ChooseFounders")
	await look.call("founders")
	await press("FoundersScreen/Back")
	await press("NewGameMenu/Back")
	await press("Load")
	await look.call("saves")
	await _dialog("Slot4/Delete", look)
	at("SaveMenu/Tabs").current_tab = 1
	await look.call("autosaves")
	await _dialog("DeleteAutosaves", look)
	await _dialog("DeleteLine", look)


func _tour_guide(look):
	await start("standard", tr("Daybreak"))
	for count in Guide.STEPS.size() + 1:
		if count == 1:
			scene.grid.build("farm", Vector2i(5, 2))
		scene.guide.start(Guide.STEPS.slice(0, count))
		for device in DeviceService.Device.values():
			Devices.last = device
			for act in [scene.selection.select_door, scene.selection.choose_tool.bind("farm")]:
				act.call()
				await look.call("guide beside a panel")
			scene.selection.choose_tool(Selection.NO_TOOL)
			await look.call("guide")
	await strike("fire")
	await caught_up()
	scene.guide.start(Guide.STEPS)
	await look.call("lesson")


func _tour_reference(look):
	scene.show_reference()
	for chapter in at("Reference")._chapters:
		for article in chapter if reads_every_page else chapter.slice(0, 1):
			at("Reference").turn_to(article.id)
			await look.call("reference " + article.id)
	at("Reference/Search").text_changed.emit("@")
	await look.call("reference with nothing found")
	at("Reference").close()


func _tour_ruins_screen(look):
	await open("res://scenes/ruins/ruins_screen.tscn")
	var setup = RuinsSetup.new()
	setup.title = tr("The Ruins")
	setup.hero_name = tr("Daybreak")
	setup.is_expedition = true
	var east = {"type": "go", "way": "east"}
	for device in DeviceService.Device.values():
		scene.play(RuinsRun.drawn("@$+)?&[/.... ............ ..........O>"), setup)
		for step in 7:
			scene.act(east)
		Devices.last = device
		for act in [scene.steering.look, scene.steering.toggle_aim, at("Buttons").enter]:
			act.call()
			await look.call("ruins")
	await press("Help")
	await look.call("rules of the ruins")
	await press("Rules/Back")
	await _dialog("TurnBack", look)
	await _dialog("HandOver", look)
	scene.play(RuinsRun.drawn("@:."), setup)
	at("StoryCard").deaf_time = 0.0
	scene.act(east)
	await look.call("story in the ruins")
	at("StoryCard").close()
	scene.play(RuinsRun.drawn("@B..C"), setup)
	scene.act(east)
	await press("TurnBack")
	await look.call("engaged in the ruins")
	for ending in [["@$+)?&>", east], ["@", RuinsAction.turn_back()], ["O@O", {"type": "wait"}]]:
		var run = RuinsRun.drawn(ending[0])
		while not run.act(ending[1]):
			pass
		for is_expedition in [true, false]:
			setup = RuinsSetup.new()
			setup.is_expedition = is_expedition
			scene.play(run, setup)
			await look.call("end of the ruins")


func _tour_vault(look):
	await start("sandbox", tr("Daybreak"))
	await look.call("empty vault")
	scene.grid.build("quarters", Vector2i(5, 0))
	var id = scene.people.visitors()[0].id
	scene.people.hire(id)
	scene.cursor.summon()
	scene.cursor.put(Vector2i(3, 0))
	for kind in scene.grid.KINDS:
		scene.selection.choose_tool(kind)
		await look.call("kind " + kind)
		scene.grid.build(kind, Vector2i(3, 0))
		scene.people.assign(id, Vector2i(3, 0))
		scene.selection.select_room(Vector2i(3, 0))
		await look.call("room " + kind)
		scene.selection.select_dweller(id)
		await look.call("dweller in " + kind)
		scene.grid.demolish(Vector2i(3, 0))
	await start_in_trouble(tr("Daybreak"))
	scene.selection.select_door()
	await look.call("door")
	for device in DeviceService.Device.values():
		Devices.last = device
		scene.selection.pick_up(Reports.rooms(scene.grid)[0])
		await look.call("moving")
		scene.selection.choose_tool(Selection.DEMOLISH)
		await look.call("demolishing")
		scene.selection.select_dweller(scene.people.dwellers()[0].id)
		scene.hud.focus_panel()
		await look.call("dweller")
		scene.selection.choose_tool(Selection.NO_TOOL)
		await look.call("vault")


func _tour_screens(look):
	var worker = scene.people.dwellers().filter(func(one): return "job" in one)[0]
	var idler = scene.people.dwellers().filter(func(one): return "job" not in one)[0]
	for visit in [
		["Roster", scene.show_roster],
		["Life", scene.show_life.bind(worker.id)],
		["Exile", scene.assignments.send_away.bind(worker.id)],
		["Graphs", scene.show_graphs],
		["PowerOrder", scene.show_power_order],
		["Choices", scene.assignments.choose_job.bind(idler.id)],
		["Choices", scene.assignments.choose_worker.bind(worker.job.cell)],
		["Choices", scene.assignments.assign.bind(idler.id, worker.job.cell)],
		["PauseMenu", at("PauseMenu").open],
	]:
		visit[1].call()
		check(shown(visit[0]), visit[0])
		await look.call(visit[0])
		at(visit[0]).close()
	scene.time.advance(1)
	at("PauseMenu").open()
	await press("PauseMenu/List/Save")
	await look.call("saving")
	await _dialog("PauseMenu/Slot4/Choose", look)
	await press("PauseMenu/SaveMenu/Back")
	await press("PauseMenu/List/Load")
	await _dialog("PauseMenu/Slot4/Choose", look)
	at("PauseMenu").close()
	scene.time.advance(scene.time.ticks_per_day() * 12)
	check(shown("Defeat"), "defeat")
	await look.call("defeat")


func _tour_fields(look):
	await start("standard", tr("Daybreak"))
	scene.selection.select_room(Reports.rooms(scene.grid)[0].cell)
	for id in scene.overlay.available():
		scene.overlay.choose(id, true)
		await look.call("overlay " + id)
	for cell in [Reports.rock(scene.grid).unknown[0], Reports.seams(scene.grid)[0].cell]:
		scene.selection.select_rock(cell)
		await look.call("rock")


func _tour_incidents(look):
	await start("standard", tr("Daybreak"))
	discover_everything()
	var spare = {}
	for item in scene.grid.DATA.items:
		spare[item] = 2
	rewrite(func(vault): vault.campaign.workshop.spare = spare)
	scene.campaign.order({"type": "equip_all"})
	var id = scene.people.dwellers()[0].id
	scene.selection.select_dweller(id)
	await look.call("dweller with gear")
	for slot in ItemText.SLOTS:
		scene.assignments.choose_item(id, slot, "")
		await look.call("gear")
		at("Choices").close()
	scene.selection.select_room(Vector2i(3, 2))
	await look.call("machine")
	for kind in ["fire", "raid"]:
		await start("standard", tr("Daybreak"))
		discover_everything()
		var cell = await strike(kind)
		await look.call("news of " + kind)
		scene.selection.visit(cell)
		await look.call(kind)
		scene.assignments.choose_fighter(cell)
		await look.call("fighters")
		at("Choices").close()


func _tour_acts(look):
	await start("standard", tr("Daybreak"))
	for act in scene.campaign.act().count - 1:
		await begin_next_act()
		await look.call("act")
		await press("NewAct/Back")
	at("NewAct").show_vault(scene.grid, true)
	await look.call("what is new")
	await press("NewAct/Back")
	for charge in [40, 100]:
		finish_project(charge)
		await caught_up()
		await look.call("finale")


func _tour_story(look):
	await start("standard", tr("Daybreak"))
	# The first leads to the second, which has a stranger in it; the third has four answers.
	var cause = null
	for event in ["road_weights", "foundry_runaway", "road_book"]:
		await ask(event, cause)
		scene.show_decision()
		await look.call("decision")
		await answer(scene.campaign.question().answers.keys()[-1])
		await look.call("result")
		await press("Decision/Back")
		cause = scene.campaign.journal().filter(func(one): return "chosen" in one)[-1].number
	bring_victory_near()
	await pass_hours()
	at("Finale").advance(at("Finale").skip_after)
	# Any button that `look` tries would skip it.
	at("Finale").set_process_input(false)
	await look.call("finale")
	await press("Finale/Skip")
	check(shown("Ending"), "ending")
	await look.call("ending")
	await press("Ending/Back")


func _tour_demand(look):
	await start("standard", tr("Daybreak"))
	var demand = {"id": "end_norms", "until": scene.time.tick() + 1}
	var govern = func(vault):
		vault.campaign.laws.in_force = ["norms"]
		vault.campaign.discontent = {"level": 100, "misses": 1, "demand": demand}
	rewrite(govern)
	scene.show_headquarters("laws")
	await look.call("demand")
	scene.headquarters.close()
	await pass_hours()
	check(shown("Defeat"), "deposed")
	await look.call("deposed")


func _tour_expeditions(look):
	await start("standard", tr("Daybreak"))
	scene.show_surface()
	await look.call("surface with no airlock")
	await start_with_airlock(tr("Daybreak"))
	scene.show_surface()
	await look.call("surface")
	at("Expeditions/Party").choice_requested.emit()
	await look.call("travellers")
	await press("Picker/Back")
	await press("SendAlone")
	await look.call("surface with somebody out")
	await press("Expeditions/Back")
	for act in [
		scene.selection.select_room.bind(Sample.AIRLOCK_CELL),
		scene.selection.select_dweller.bind(VaultExpeditions.of(scene.grid).away()[0].dweller),
	]:
		act.call()
		await look.call("panel of an expedition")
	var report = await await_travellers()
	await look.call("news of a return")
	scene.show_report(report.number)
	await look.call("report")
	await press("Report/Back")
	for place in ["garages", "station", "institute"]:
		scene.show_surface(place)
		await look.call("surface at " + place)


## By now the tour has won a game and lost two.
func _tour_chronicle(look):
	await start("metro", tr("Daybreak"))
	scene.show_headquarters("weather")
	await look.call("a rising threat")
	scene.headquarters.close()
	at("PauseMenu").open()
	await press("ShowSetup")
	await look.call("set-up")
	at("PauseMenu").close()
	await open(MAIN_MENU)
	await press("ShowChronicle")
	for tab in [3, 2, 1, 0]:
		at("ChronicleScreen/Tabs").current_tab = tab
		await look.call("chronicle")
	await press(labelled("ChronicleScreen/Cards", tr("Read")))
	await look.call("finished game")
	await press("GameSheet/Replay")
	await press("Roll")
	await look.call("world traits")


func _dialog(button, look):
	await press(button)
	check(shown("Dialog"), button)
	await look.call("dialog of " + button)
	await press("Dialog/Cancel")

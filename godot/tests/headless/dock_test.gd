extends "res://godot/tests/support/designer_test.gd"
## The dock's scene, as far as it runs outside the editor.

const RunPlot = preload("res://addons/vault_designer/run_plot.gd")


func open_dock():
	await open(ADDON + "/dock.tscn")
	scene.open(document)
	await frames()


func run_steward():
	at("Steward").show()
	scene.check()
	await press("Run")
	await until(func(): return not at("Steward").is_processing())


func test_the_list_marks_an_entry_and_a_click_on_its_mistake_selects_it():
	add_by_hand(['"cost": 7'])
	await open_dock()
	var first = at("List").get_root().get_child(0)
	equal([first.get_text(0), first.get_text(1), at("Save").disabled], ["Изба", "hut", true])
	pick("replaces", "hut")
	document.save()
	await scene.checked
	equal([first.get_text(0), at("Save").disabled, at("Run").disabled], ["(*) Изба", false, true])
	contains(at("Mistakes").get_item_text(0), "Not saved: rooms.json")
	contains(at("Mistakes").get_item_text(1), "kind `hut`, field `replaces`")
	scene.choose("skills.json", "")
	at("Steward").show()
	at("Mistakes").item_selected.emit(1)
	equal(at("List").get_selected().get_text(1), "hut")
	equal(form.field_of(at("Form").get_selected()).path, "replaces")
	check(shown("Form"))
	at("Filter").text = "ИЗБ"
	at("Filter").text_changed.emit("ИЗБ")
	await frames()
	equal(at("List").get_root().get_child_count(), 1)


func test_a_decision_has_its_chain_and_a_preview_for_each_sex():
	var first = ids.new_entry("events.json", "first")
	first.cast = {"a": {}}
	first.text = {"ru": "{a} {a:нашёл|нашла} [b]течь", "en": "{a} found a leak"}
	first.answers.yes.then = [{"event": "second", "days": 3}]
	var second = ids.new_entry("events.json", "second")
	document.edit_all({"events.json": {"first": first, "second": second}}, "")
	await open_dock()
	scene.choose("events.json", "first")
	await frames()
	var names = document.table("names.json")
	contains(at("Man").get_parsed_text(), names.male[0].ru + " нашёл [b]течь")
	contains(at("Woman").get_parsed_text(), names.female[0].ru + " нашла")
	var graph = at("Chains")
	graph.show()
	await frames()
	var node = graph.get_children().filter(func(one): return one.get("selected"))[0]
	equal([node.title, node.get_child(0).text], ["first", "3 d. · yes"])
	var lines = graph.get_connection_list_from_node(node.name)
	equal(lines.size(), 1)
	graph.get_node(str(lines[0].to_node)).selected = true
	await frames()
	equal(at("List").get_selected().get_text(1), "second")


func test_one_button_packs_the_changes_as_a_mod_and_leaves_the_game_alone():
	place = ["rooms.json", "farm"]
	enter("cost", 777)
	await open_dock()
	await press("Pack")
	at("Id").text = "dear"
	at("ModName").text = "Dear farms"
	at("IdDialog").hide()
	at("IdDialog").confirmed.emit()
	var own = JSON.parse_string(read(FOLDER + "/mods/dear/data/rooms.json"))
	equal([own, read(ROOMS)], [{"farm": {"cost": 777.0}}, original])
	contains(at("News").text, "dist/dear.zip")
	check(FileAccess.file_exists(FOLDER + "/dist/dear.zip"))
	place = ["mod.json", "mod"]
	enter("version", "2")
	check(document.save())
	var installed = ModReports.list()[0]
	equal([installed.id, installed.version, installed.is_loaded], ["dear", "2", true])
	document.mod_folder = ""
	check(document.table("rooms.json").farm.cost != 777)


func test_an_unsaved_edit_changes_the_stewards_run():
	await open_dock()
	at("Minutes").value = 10
	await run_steward()
	await run_steward()
	var plots = at("Plots").get_children()
	# Another scenario's own resource has no plot.
	equal(plots.size(), 1 + VaultGrid.new().RESOURCES.size())
	equal(plots.filter(func(plot): return plot.latest != plot.previous), [])
	place = ["rooms.json", "water"]
	enter("rates.water", 0)
	await run_steward()
	var water = at("Plots").get_child(1 + document.table("resources.json").keys().find("water"))
	equal(water.latest[-1].x, 10.0)
	check(water.latest[-1].y < water.previous[-1].y, water.reading())
	equal(read(ROOMS), original)
	contains(at("Works").text, "Never unlocked: ")
	contains(at("Works").text, document.table("rooms.json").mine.name.ru)


func test_a_lost_vault_ends_its_plots_early():
	var doomed = {
		"name": {"ru": "Яма", "en": "Pit"},
		"layout": {"columns": 2, "floors": 1, "shaft_column": 0},
		"dwellers": 1,
		"arrivals": 0,
	}
	var file = FOLDER + "/scenarios.json"
	write(file, '{"pit": %s,' % JSON.stringify(doomed) + read(file).substr(1))
	document.reread()
	await open_dock()
	await run_steward()
	var end = at("Plots").get_child(0).latest[-1]
	check(end.x < at("Minutes").value and end.y == 0, str(end))
	contains(at("Latest").text, "lost after %d min, population 0, deaths 1" % roundi(end.x))


func test_a_plot_reads_both_runs_at_the_mark():
	var plot = RunPlot.new()
	add_child(plot)
	plot.latest = [Vector2(0, 5), Vector2(1, 6)]
	plot.previous = [Vector2(0, 7), Vector2(1, 8), Vector2(2, 9)]
	for case in [[RunPlot.NO_MARK, "6 (9)"], [0.2, "5 (7)"], [0.8, "6 (8)"], [2.0, "– (9)"]]:
		plot.mark(case[0])
		equal(plot.reading(), case[1])
	equal([0.5, 1.2, 29, 100, 525, 801].map(RunPlot.round_up), [1.0, 2.0, 30.0, 100.0, 600.0, 1e3])


func test_the_addons_catalogue_has_exactly_the_messages_in_use():
	# A scene leaves out a button's default text, and its tabs are called by their nodes' names.
	var used = ["Cancel", "Steward", "Chains", "Entry"]
	var pattern = RegEx.create_from_string(
		'(?m)(?:DockText\\.translate\\(\\s*|^\\w*(?:text|title) = )"(.+?)"'
	)
	for folder in [ADDON, ADDON + "/form", ADDON + "/decisions"]:
		for file in DirAccess.get_files_at(folder):
			if file.get_extension() in ["gd", "tscn"]:
				var hits = pattern.search_all(read(folder.path_join(file)))
				used += hits.map(func(hit): return hit.get_string(1))
	used = used.filter(func(text): return RegEx.create_from_string('^[^"]*[a-z]').search(text))
	var translated = Array(load(ADDON + "/ru.po").get_message_list())
	equal(used.filter(func(message): return message not in translated), [])
	equal(translated.filter(func(message): return message not in used), [])


func test_a_rooms_fields_and_every_file_are_translated():
	var russian = load(ADDON + "/fields.ru.po")
	var kind = ids.schema_of("rooms.json").member("")
	var keys = kind.keys() + Array(document.files())
	var tips = kind.keys().map(func(key): return kind.member(key).description)
	equal(keys.filter(func(key): return not russian.get_message(key, "key")), [])
	equal(tips.filter(func(tip): return tip and not russian.get_message(tip)), [])

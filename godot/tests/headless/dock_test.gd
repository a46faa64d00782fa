extends "res://godot/tests/support/designer_test.gd"
## The dock's scene, as far as it runs outside the editor.

const RunPlot = preload("res://addons/vault_designer/run_plot.gd")


func open_dock():
	await open(ADDON + "/dock.tscn")
	scene.open(document)


func run_steward():
	await press("Run")
	await until(func(): return not at("Steward").is_processing())


func test_the_list_marks_a_kind_and_a_click_on_its_mistake_selects_it():
	add_by_hand(['"cost": 7'])
	await open_dock()
	var row = at("List").get_root().get_child(0)
	equal([row.get_text(0), row.get_text(1), at("Save").disabled], ["Изба", "hut", true])
	pick("replaces", "hut")
	equal([row.get_text(0), at("Save").disabled, at("Run").disabled], ["Изба (*)", false, true])
	contains(at("Mistake").text, "kind `hut`, field `replaces`")
	document.save()
	contains(at("Mistake").text, "Not saved: rooms.json")
	await press("Mistake")
	equal(at("List").get_selected(), row)


func test_an_unsaved_edit_changes_the_stewards_run():
	await open_dock()
	at("Minutes").value = 10
	await run_steward()
	await run_steward()
	var plots = at("Plots").get_children()
	equal(plots.size(), 1 + document.tables.resources.size())
	equal(plots.filter(func(plot): return plot.latest != plot.previous), [])
	kind.open("water")
	enter("rates.water", 0)
	await run_steward()
	var water = at("Plots").get_child(1 + document.tables.resources.keys().find("water"))
	equal(water.latest[-1].x, 10.0)
	check(water.latest[-1].y < water.previous[-1].y, water.reading())
	equal(read(ROOMS), original)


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
	# A scene leaves out a button's default text.
	var used = ["Cancel"]
	var pattern = RegEx.create_from_string(
		'(?m)(?:DockText\\.translate\\(\\s*|^\\w*(?:text|title) = )"(.+?)"'
	)
	for path in files_under(ADDON, ".gd") + files_under(ADDON, ".tscn"):
		used += pattern.search_all(read(path)).map(func(hit): return hit.get_string(1))
	for row in Fields.rows():
		used += [row.label, row.tip]
	for labels in Fields.SETS.values():
		used += labels.values()
	used = used.filter(func(text): return RegEx.create_from_string('^[^"]*[a-z]').search(text))
	var translated = Array(load(ADDON + "/ru.po").get_message_list())
	equal(used.filter(func(message): return message not in translated), [])
	equal(translated.filter(func(message): return message not in used), [])

extends "res://godot/tests/support/game_test.gd"
## The generated classes, against the dictionaries that the extension really gives.

const FOLDER = "res://godot/scripts/generated/"

var _seen = {}


## Every key must have a property, and every property must give what is under its key.
func compare(typed, raw, where):
	if typed is Array:
		equal([where, typed.size()], [where, raw.size()])
		for index in typed.size():
			compare(typed[index], raw[index], where)
	elif typed is Dictionary:
		equal([where, [] + typed.keys()], [where, [] + raw.keys()])
		for key in typed:
			compare(typed[key], raw[key], where)
	elif typed is Object and "raw" in typed:
		var owner_name = typed.get_script().get_global_name()
		_seen[owner_name] = true
		for key in raw:
			var member = key + "_" if key + "_" in typed else key
			check(member in typed, "%s has no `%s`" % [owner_name, key])
			compare(typed.get(member), raw[key], "%s.%s" % [owner_name, key])
	elif typed != null or raw:
		equal([where, typeof(typed), typed], [where, typeof(raw), raw])


## Calls each reader that takes nothing but the grid.
func compare_the_vault():
	var grid = scene.grid
	var parts = [grid, scene.time, scene.people, scene.campaign, VaultExpeditions.of(grid)]
	var readers = load(FOLDER + "reports.gd")
	for reader in readers.get_script_method_list():
		if reader.args.size() == 1:
			var part = parts.filter(func(one): return one.has_method(reader.name))[0]
			compare(readers.call(reader.name, grid), part.call(reader.name), reader.name)
	var advice = load(FOLDER + "advice.gd")
	for reader in advice.get_script_method_list():
		if reader.args.size() == 1:
			compare(
				advice.call(reader.name, grid), VaultAdvice.of(grid).call(reader.name), "advice"
			)
	for room in grid.rooms():
		compare(
			Advice.recruits(grid, room.cell), VaultAdvice.of(grid).recruits(room.cell), "recruits"
		)
		equal(Reports.effects(grid, room.kind).size(), grid.effects(room.kind).size())
		compare(Reports.room_report(grid, room.cell), grid.room_report(room.cell), "room")
		var upgrade = Command.upgrade(room.cell)
		compare(Reports.plan_command(grid, upgrade), grid.plan("upgrade", [room.cell]), "plan")
	for one in scene.people.dwellers():
		compare(Reports.dweller(grid, one.id), scene.people.dweller(one.id), "dweller")


func test_the_classes_read_all_that_a_vault_reports():
	await start_with_airlock()
	var grid = scene.grid
	grid.happened.connect(func(event): compare(VaultEvent.new(event), event, "event"))
	var id = await set_out(grid.DATA.expeditions.places.keys()[0])
	var run = VaultExpeditions.of(grid).run(id)
	compare(RuinsReports.state(run), run.state(), "run")
	compare_the_vault()
	await await_travellers()
	await strike(grid.DATA.incidents.kinds.keys()[0])
	compare_the_vault()
	bring_victory_near()
	await pass_hours()
	compare_the_vault()
	for wanted in [
		"TripReport", "IncidentReport", "JournalEntryReport", "EndingReport", "SiteReport"
	]:
		check(wanted in _seen, wanted)


func test_the_classes_read_saves_and_cartridges():
	await start()
	SaveManager.save_slot(1)
	for slot in [1, 2]:
		compare(SaveReports.slot_info(SaveManager, slot), SaveManager.slot_info(slot), "slot")
	equal(SaveReports.slot_info(SaveManager, 1).vault.population, scene.people.population())
	equal(SaveReports.slot_info(SaveManager, 2).vault, null)
	for cartridge in TerminalReports.list():
		compare(cartridge, cartridge.raw, "cartridge")


func test_what_is_missing_is_null_or_empty():
	var grid = VaultGrid.new()
	equal(Reports.room_report(grid, Vector2i(3, 0)), null)
	grid.build("farm", Vector2i(3, 0))
	var room = Reports.room_report(grid, Vector2i(3, 0))
	equal([room.kind, room.signal_, room.has_lacks, room.lacks], ["farm", null, false, ""])


func test_a_command_is_checked_planned_and_applied():
	var grid = VaultGrid.new()
	var build = Command.build("farm", Vector2i(3, 0))
	equal(grid.check_command(build), "")
	equal(Reports.plan_command(grid, build).room.kind, "farm")
	equal(grid.rooms().size(), 0)
	equal(grid.apply_command(build), "")
	equal(grid.apply_command(build), RefusalCode.OCCUPIED)
	equal(grid.check_command(Command.service()), RefusalCode.NOT_WORN)
	for bad in [{}, {"type": "build"}, {"type": "juggle"}, build.merged({"extra": 1})]:
		equal([grid.check_command(bad), grid.apply_command(bad)], ["bad_order", "bad_order"])
		equal(grid.plan_command(bad), {"refusal": "bad_order"})


func test_the_grid_tells_which_topics_have_changed():
	var grid = VaultGrid.new()
	var told = []
	grid.topics_changed.connect(func(topics): told.append(Array(topics)))
	grid.build("farm", Vector2i(3, 0))
	grid.build("farm", Vector2i(3, 0))
	VaultClock.of(grid).advance(0)
	VaultClock.of(grid).advance(1)
	grid.load_json(grid.to_json())
	equal(
		told, [["layout", "figures", "surface"], ["time", "figures", "surface"], [] + TopicCode.ALL]
	)

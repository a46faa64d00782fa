extends "res://godot/tests/support/scene_test.gd"

var grid = VaultGrid.new()


func test_a_new_vault_is_empty_and_9_by_6():
	equal([VaultGrid.COLUMNS, VaultGrid.FLOORS], [9, 6])
	equal([grid.size(), grid.shaft_column()], [Vector2i(9, 6), 4])
	check(grid.rooms().is_empty())
	equal(grid.room_at(Vector2i(3, 0)), {})


func test_kinds_are_read_only():
	check(grid.KINDS.has_all(["quarters", "generator", "water", "farm"]))
	for part in [grid.KINDS, grid.KINDS.farm, grid.KINDS.farm.rates, grid.KINDS.farm.name]:
		check(part.is_read_only())


func test_building_merges_and_demolishing_leaves_a_tunnel():
	equal([grid.build("farm", Vector2i(3, 1)), grid.build("farm", Vector2i(2, 1))], ["", ""])
	var room = {"id": 1, "kind": "farm", "cell": Vector2i(2, 1), "width": 2, "level": 1}
	equal([grid.room_at(Vector2i(3, 1)), grid.rooms()], [room, [room]])
	var efficiency = grid.room_report(Vector2i(2, 1)).efficiency.total
	check(is_equal_approx(grid.balance().food, grid.KINDS.farm.rates.food * 2 * efficiency / 100))
	equal(grid.demolish(Vector2i(3, 1)), "")
	equal(grid.tunnels(), [Vector2i(3, 1)])


func test_a_refusal_is_a_code_from_the_check_and_the_command_alike():
	grid.build("farm", Vector2i(3, 0))
	var before = grid.to_json()
	equal(grid.build("no_such_kind", Vector2i(4, 0)), "unknown_kind")
	var codes = {-1: "out_of_bounds", 4: "shaft", 3: "occupied", 0: "not_connected"}
	for column in codes:
		equal(grid.check_build("farm", Vector2i(column, 0)), codes[column])
		equal(grid.build("farm", Vector2i(column, 0)), codes[column])
	codes = {9: "out_of_bounds", 4: "shaft", 5: "no_room"}
	for column in codes:
		equal(grid.check_demolish(Vector2i(column, 0)), codes[column])
		equal(grid.demolish(Vector2i(column, 0)), codes[column])
	equal(grid.to_json(), before)


func test_json_comes_back_and_a_refused_text_changes_nothing():
	grid.build("water", Vector2i(5, 5))
	var other = VaultGrid.new()
	equal(other.load_json(JSON.stringify(JSON.parse_string(grid.to_json()))), "")
	equal(other.load_json("{"), "damaged")
	equal(
		other.load_json(grid.to_json().replace('"kind":"water"', '"kind":"no_such_kind"')),
		"unknown_kind"
	)
	contains(other.last_error, "no_such_kind")
	equal(other.to_json(), grid.to_json())


func test_a_signal_handler_may_call_back():
	grid.built.connect(func(cell): grid.build("farm", cell + Vector2i.RIGHT))
	grid.build("farm", Vector2i(5, 0))
	equal(grid.rooms().map(func(room): return room.width), [3, 1])


func test_the_sandbox_is_free_and_unlocked():
	var materials = grid.stocks().materials.stock
	for kind in grid.KINDS:
		equal([grid.build(kind, Vector2i(3, 0)), grid.upgrade(Vector2i(3, 0))], ["", ""])
		equal(grid.demolish(Vector2i(3, 0)), "")
	equal([grid.about().scenario, grid.stocks().materials.stock], ["sandbox", materials])


func test_a_scenario_starts_by_name_and_seed_and_charges_what_it_plans():
	equal(
		[grid.start("moon", "", ""), grid.start("deep", "я".repeat(41), "")],
		["unknown_scenario", "bad_name"]
	)
	equal(grid.start("deep", " Заря ", "слово"), "")
	var other = VaultGrid.new()
	other.start("deep", "", grid.about().seed)
	equal([grid.size().y, grid.about().name.en, grid.deposits()], [25, "Заря", other.deposits()])
	check(grid.about().id != other.about().id)

	# A dig that reveals something can't be undone.
	for depth in [19, 20, 21]:
		grid.apply_command(Command.survey(Vector2i(3, depth)))
	var before = grid.stocks().materials.stock
	var plan = grid.plan("build", ["farm", Vector2i(3, 20)])
	equal([plan.refusal, grid.build("farm", Vector2i(3, 20))], ["", ""])
	equal(before - grid.stocks().materials.stock, plan.price.total)
	equal([grid.undo(), grid.stocks().materials.stock], ["", before])
	equal(
		[grid.build("radio", Vector2i(3, 20)), grid.plan("fly", []).refusal],
		["locked", "unknown_order"]
	)


func test_the_clock_and_the_people_share_the_grid_and_take_odd_arguments():
	var people = VaultPeople.of(grid)
	grid.start("standard", "", "1")
	var id = people.dwellers()[0].id
	grid.happened.connect(func(event): VaultPeople.of(grid).rename(id, event.type))
	equal([VaultClock.of(grid).advance(100), VaultClock.of(grid).advance(-5)], ["", ""])
	equal([VaultClock.of(grid).tick(), people.dweller(id).name.ru], [100, "new_hour"])
	for odd in [-1, 0, (1 << 32) + id]:
		equal(
			[people.dweller(odd), people.unassign(odd), people.hire(odd)],
			[{}, "no_dweller", "no_visitor"]
		)
	equal(
		[people.assign(id, Vector2i.MAX), grid.move(Vector2i(3, 0), Vector2i.MIN)],
		["no_room", "out_of_bounds"]
	)

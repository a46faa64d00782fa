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
	equal(grid.balance().food, grid.KINDS.farm.rates.food * 2)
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
	equal(other.load_json(grid.to_json().replace("water", "no_such_kind")), "unknown_kind")
	contains(other.last_error, "no_such_kind")
	equal(other.to_json(), grid.to_json())


func test_a_signal_handler_may_call_back():
	grid.built.connect(func(cell): grid.build("farm", cell + Vector2i.RIGHT))
	grid.build("farm", Vector2i(5, 0))
	equal(grid.rooms().map(func(room): return room.width), [3, 1])

extends "res://godot/tests/support/game_test.gd"
## The landscapes of the scenarios that have their own.


func land():
	return scene.view.world.landscape


func shown_parts(pattern):
	var parts = land().find_children(pattern, "Shifter")
	return parts.filter(func(part): return part.visible).size()


func load_game(scenario):
	var other = VaultGrid.new()
	equal(other.start(scenario, "", "1"), "")
	equal(scene.grid.load_json(other.to_json()), "")


func test_a_site_shows_its_own_works_growing_and_its_finale():
	await start("metro")
	check(not land().get_node("%Spire").visible and land().get_node("%Weather").look.ash == 0.0)
	equal(shown_parts("Carriage*"), 0)
	rewrite(func(vault): vault.campaign.project = {"built": 2, "charge": 0})
	equal([shown_parts("Carriage*"), shown_parts("Traction*")], [3, 0])
	bring_victory_near()
	await pass_hours()
	var train = land().find_child("Train")
	equal([shown("Finale"), shown("Ending"), train.position.x], [true, false, 0.0])
	land().site.advance(10.0, 0.0)
	check(train.position.x > 300.0 and train.is_visible_in_tree())
	await press("Finale/Skip")
	equal([shown("Ending"), train.is_visible_in_tree()], [true, false])

	load_game("volcano")
	equal(shown_parts("Plate*"), 0)
	rewrite(func(vault): vault.stocks.steel = 500)
	equal(shown_parts("Plate*"), 10)
	load_game("standard")
	check(land().site == null and land().get_node("%Spire").visible)

extends "res://godot/tests/support/game_test.gd"
## An order shows what it would waste, and then wastes just that.


func before_each():
	super()
	await start()


func stock(id):
	return scene.grid.stocks()[id].stock


func fill(ids, short_by = 0):
	var stocks = scene.grid.stocks()
	rewrite(
		func(vault):
			for id in ids:
				vault.stocks[id] = stocks[id].limit.total - short_by
	)


func spill_on(path):
	var says_it = func(one): return one.is_visible_in_tree() and "Не поместится" in one.text
	var buttons = at(path).find_children("*", "Button", true, false).filter(says_it)
	return buttons[0].text.get_slice("Не поместится: ", 1) if buttons else ""


func test_the_ghost_of_a_demolition():
	var cell = scene.grid.rooms().filter(func(room): return room.kind == "water")[0].cell
	fill(["water"])
	var before = stock("water")
	var text = PlanText.of(
		scene.grid, Reports.plan_command(scene.grid, Command.demolish(cell)), Selection.DEMOLISH
	)
	scene.grid.demolish(cell)
	contains(text, "Не поместится: вода %d" % (before - stock("water")))


func test_a_cancelled_item():
	rewrite(func(vault): vault.campaign.workshop.queue = ["pike"])
	scene.show_headquarters("gear")
	await frames()
	equal(spill_on("Campaign"), "")
	fill(["materials"], 5)
	await caught_up()
	equal(spill_on("Campaign"), "материалы %d" % (scene.grid.DATA.items.pike.cost.materials - 5))


func test_a_deal():
	discover_everything()
	fill(scene.grid.RESOURCES.keys(), 2)
	scene.show_headquarters("factions")
	await frames()
	check(spill_on("Campaign") != "")


func test_a_visitor_s_pack():
	await start("sandbox")
	scene.grid.build("quarters", Vector2i(5, 0))
	fill(scene.grid.RESOURCES.keys())
	scene.selection.select_door()
	await caught_up()
	var pack = scene.grid.DATA.rules.door.pack
	equal(spill_on("Card"), CampaignText.bill(scene.grid, pack).to_lower())

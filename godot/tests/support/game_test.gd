# gdlint: disable=max-public-methods
extends "res://godot/tests/support/scene_test.gd"
## Adds ways to start a vault, to change it, and to read its interface.


func start(scenario = "standard", vault_name = "Заря"):
	var game = load(VAULT).instantiate()
	equal(game.grid.start(scenario, vault_name, "1"), "")
	game.is_new = true
	get_tree().change_scene_to_node(game)
	await get_tree().scene_changed
	scene.clock.speed_level = 0
	await frames()


## A vault that has gone a day with no power and no stocks, and so is full of alerts.
func start_in_trouble(vault_name = "Заря", scenario = "deep"):
	await start(scenario, vault_name)
	rewrite(func(vault): vault.stocks = {})
	for room in scene.grid.rooms():
		if room.kind in ["generator", "geothermal"]:
			for column in room.width:
				scene.grid.demolish(room.cell + Vector2i(column, 0))
	scene.time.advance(scene.time.ticks_per_day())
	await caught_up()


## A young vault with an airlock.
func start_with_airlock(vault_name = "Заря"):
	await start("standard", vault_name)
	Sample.with_airlock(scene.grid)
	await caught_up()


## Sends the ablest dweller out, and returns their id.
func set_out(place, is_steered = false):
	var id = Advice.ablest_travellers(scene.grid)[0].dweller
	var order = {"type": "set_out", "dweller": id, "place": place, "steered": is_steered}
	equal(VaultExpeditions.of(scene.grid).order(order), "")
	await frames()
	return id


## Lets time pass until nobody is out, and returns the last report.
func await_travellers():
	while VaultExpeditions.of(scene.grid).away():
		scene.time.advance(scene.time.ticks_per_day() / 24)
	await caught_up()
	return scene.campaign.journal().filter(func(one): return one.type == "expedition")[-1]


## Lets the hours pass. A vault's campaign moves on the hour.
func pass_hours(count = 1):
	scene.time.advance(scene.time.ticks_per_day() / 24 * count)
	await caught_up()


## Starts an incident in the running vault, and returns the cell of its outbreak.
func strike(kind):
	rewrite(func(vault): vault.campaign.dangers.threats = [{"kind": kind, "tick": 0}])
	await pass_hours()
	return scene.campaign.incident().outbreaks[0].cell


## Has that event's question put to the running vault, at its first chance.
func ask(event, cause = null):
	var sequel = {"event": event, "tick": 0, "cast": {}, "cause": cause}
	var story = {"sequels": [sequel], "next": 0, "question": null}
	rewrite(func(vault): vault.campaign.story.merge(story, true))
	for hour in 24 * scene.grid.DATA.campaign.decisions.first_day:
		if scene.campaign.question().is_empty():
			scene.time.advance(scene.time.ticks_per_day() / 24)
	await caught_up()
	equal(scene.campaign.question().get("event"), event)


## Presses an answer on the open decision screen.
func answer(id):
	await press("Answers/%s/Give" % id)


## Skips to the last moment of the running vault's act, and lets the next one begin.
func begin_next_act():
	var act = scene.campaign.act()
	var hours = act.test_spell.hours_to_end
	var skip = func(vault):
		vault.tick += roundi(hours * scene.time.ticks_per_day() / 24) - 1
		vault.campaign.acts.test_day = act.test_spell.first_day
	rewrite(skip)
	scene.time.advance(1)
	await caught_up()
	equal(scene.campaign.act().number, act.number + 1)


## Builds the running vault's whole project, and gives it that much charge.
func finish_project(charge = 0):
	var project = {"built": scene.grid.DATA.campaign.project.stages.size(), "charge": charge}
	rewrite(func(vault): vault.campaign.project = project)


## The running vault's switch will be thrown once time has moved, and has reached that tick.
func bring_victory_near(tick = 0):
	finish_project(100)
	var grid = scene.grid
	var due = maxi(tick, scene.time.tick() + 1)
	# The grid holds this function, so a strong reference would keep it for ever.
	var weak = weakref(grid)
	var throw = func(_topics):
		if weak.get_ref() and VaultClock.of(weak.get_ref()).tick() >= due:
			weak.get_ref().apply_command(Command.throw_switch())
	grid.topics_changed.connect(throw, CONNECT_DEFERRED)


## Wins, and goes past the finale to the ending's screen.
func win_campaign():
	bring_victory_near()
	await pass_hours()
	await press("Finale/Skip")


## The ids of the guide's later lessons, without `ids`.
func lessons_but(ids):
	return scene.guide._lessons.table.keys().filter(func(id): return id not in ids)


func discover_everything():
	rewrite(func(vault): vault.campaign.research.known = scene.grid.DATA.discoveries.keys())


## Does now what is waiting for quiet frames, such as the news and the sounds of passing time.
func do_slow_work():
	for turn in SlowWork._queue.size() + 1:
		SlowWork.step()


## Waits until every part of the HUD has been refreshed.
func caught_up():
	await until(scene.hud.is_fresh, "the HUD's refresh")
	do_slow_work()
	await frames()


## Waits until the camera is at rest.
func settle():
	await frames(1)
	await until(func(): return not scene.camera.is_moving(), "the camera's rest")


func is_in_view(cell):
	return get_viewport().get_visible_rect().grow(-60).has_point(at("View").screen_point_of(cell))


func focus():
	return get_viewport().gui_get_focus_owner()


## The tooltip that is shown for the focused control.
func tip():
	var label = Tips.get_node("Tip")
	return label.text if label.visible else ""


## Steps the focus along its zone to `target`. `push` presses "Left" or "Right".
func seek(target, push):
	for step in 30:
		if focus() and focus() != at(target):
			await push.call("Right" if at(target).is_greater_than(focus()) else "Left")
	equal(focus(), at(target))


## Steps the cell cursor to `cell`. `push` presses a direction.
func aim(cell, push):
	for step in 20:
		var way = cell - scene.cursor.cell
		if way.y:
			await push.call("Down" if way.y > 0 else "Up")
		elif way.x:
			await push.call("Right" if way.x > 0 else "Left")
	equal(scene.cursor.cell, cell)


## Changes the running vault as an edit to its save would.
func rewrite(change):
	var vault = JSON.parse_string(scene.grid.to_json())
	change.call(vault)
	equal([scene.grid.load_json(JSON.stringify(vault)), scene.grid.last_error], ["", ""])


## The visible button or label under `path` whose text starts with `text`.
func labelled(path, text):
	for node in at(path).find_children("*", "Control", true, false):
		if (
			(node is Button or node is Label)
			and node.is_visible_in_tree()
			and node.text.begins_with(text)
		):
			return node
	check(false, "nothing in %s says `%s`" % [path, text])


func table_rows(path):
	var table = at(path + "/Table")
	var cells = func(item): return range(table.columns).map(item.get_text)
	return table.get_root().get_children().map(cells)


## The ruins' own menu. If any level is won, it was by a hero who is hard to kill, or by `hero`.
func open_career(won, hero = {"health": 300, "most_health": 300, "damage": 9}):
	erase("user://saves")
	if won:
		var veteran = hero.merged(RuinsCareer.new().about().hero)
		var career = {"won": won, "veteran": veteran, "run": null}
		write(CAREER_SAVE, JSON.stringify({"version": 1, "career": career}))
	await open(CAREER)
	scene.level_seed = "1"


## A vault with a lounge, which is selected.
func start_in_lounge(vault_name = "Заря"):
	await start("showcase", vault_name)
	var lounge = scene.grid.rooms().filter(func(room): return room.kind == "lounge")[0]
	scene.selection.select_room(lounge.cell)
	await caught_up()


## Writes a cartridge of the player's own, from its script and other `{path: text}`.
func write_cartridge(folder, script, files = {}):
	write("user://cartridges/%s/scripts/main.js" % folder, script)
	for path in files:
		write("user://cartridges/%s/%s" % [folder, path], files[path])


## Chooses a cartridge in the open terminal, by its title.
func choose_cartridge(title):
	var shelf = at("Shelf")
	var index = range(shelf.item_count).map(shelf.get_item_text).find(title)
	check(index >= 0, title + " is not on the shelf")
	shelf.select(index)
	shelf.item_selected.emit(index)
	await frames()


func play_cartridge(title):
	await choose_cartridge(title)
	await press("Details/Play")


## Waits for a cartridge's log to hold `part`.
func logged(part):
	await until(func(): return part in at("Player/Log").get_parsed_text(), "`%s` in the log" % part)

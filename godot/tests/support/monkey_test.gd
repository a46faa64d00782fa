extends "res://godot/tests/support/game_test.gd"
## Adds random input in rounds. Each starts somewhere else, and ends with a walk to the main menu.

const Eyes = preload("res://godot/tests/support/monkey/eyes.gd")
const Hands = preload("res://godot/tests/support/monkey/hands.gd")
const Monkey = preload("res://godot/tests/support/monkey/monkey.gd")
const WayOut = preload("res://godot/tests/support/monkey/way_out.gd")

const DEEDS_A_ROUND = 1250
const DEEDS_A_FRAME = 8
## A screen that has had fewer has not really been visited.
const LEAST_DEEDS = 20

var _seed = int(OS.get_environment("GWORLD_MONKEY_SEED"))
var _hands
var _eyes
var _monkey
var _deeds = {}
var _is_playing = false
## By the text of each save, whether it came of play and not of setting a round up.
var _saves = {}


func before_each():
	super()
	print("monkey: GWORLD_MONKEY_SEED=%d" % _seed)
	seed(_seed)
	_hands = Hands.new(get_window())
	_eyes = Eyes.new(get_tree())
	_monkey = Monkey.new(_hands, _eyes, get_window(), _seed)
	get_tree().node_added.connect(_on_node_added)
	SaveManager.saved.connect(func(slot): _keep(slot_path(slot)))
	SaveManager.autosaved.connect(_keep_autosaves)


func after_each():
	if _has_failed():
		printerr("The monkey's last events:\n", "\n".join(_hands.trail))
		if scene is VaultScene:
			var path = ProjectSettings.globalize_path("res://rust/target/monkey-commands.json")
			FileAccess.open(path, FileAccess.WRITE).store_string(scene.grid.command_log())
			printerr("To replay its vault: gworld simulate --replay ", path)
	await super()


## The ways to begin a round.
func starts():
	return [
		open.bind(MAIN_MENU),
		_start_guided,
		_start_doomed.bind(0),
		start.bind("deep"),
		open.bind(MAIN_MENU),
		start.bind("sandbox"),
		_start_doomed.bind(10),
		_start_with_incident.bind("fire"),
		_start_asked,
		_start_with_things_set_aside,
		_start_winning,
		_start_with_incident.bind("raid"),
		_start_in_career,
		_start_in_extras,
		_start_exploring.bind("map"),
		_start_exploring.bind("report"),
		_start_exploring.bind("ruins"),
		_start_at_terminal,
		_start_in_finale,
		_start_in_chronicle,
		_start_in_story_room,
	]


func play_round(index, deeds):
	# The task runner takes a long silence for a hang.
	print("monkey: round %d" % index)
	_is_playing = false
	Pacer.budget_msec = INF
	await starts()[index % starts().size()].call()
	# Screens then take many frames to fill, so that some input comes meanwhile.
	Pacer.budget_msec = 0.0
	_is_playing = true
	await _play(deeds)
	Pacer.budget_msec = INF
	for screen in get_tree().get_nodes_in_group(Overlay.OPEN_GROUP):
		screen.pacer.finish()
	await _leave(index % DeviceService.Device.size())


func _play(count):
	get_parent().renew_patience()
	for deed in count:
		if deed % DEEDS_A_FRAME == 0:
			await _next_frame()
		if _has_failed():
			return
		var files = _eyes.files()
		for file in files:
			_deeds[file] = _deeds.get(file, 0) + 1
		_hands.place = files.back().get_file() if files else "between scenes"
		_monkey.act()


func _next_frame():
	await frames(1)
	# The game may take a moment to put things right, but no input.
	if _trap():
		await frames(3)
	check(_trap() == "", _trap())


## What is wrong with the pause or the focus, or an empty string.
func _trap():
	var top = _eyes.overlay()
	var menu = top
	while menu and menu is not PauseMenu:
		menu = menu.get_parent()
	if not scene:
		return "there is no scene"
	if get_tree().paused != (menu != null):
		return "the game runs under its menu" if menu else "the game is paused with no menu"
	if top and not _eyes.popup() and not (focus() and top.is_ancestor_of(focus())):
		return "%s is open, but the focus is on %s" % [top.name, focus()]
	return ""


func _leave(device):
	if not _has_failed():
		_hands.place = "on the way out"
		var is_out = await WayOut.new(_hands, _eyes, get_tree()).take(device)
		var by = DeviceService.Device.find_key(device)
		check(is_out, "a dead end for the %s in %s" % [by, _eyes.files()])


func _has_failed():
	return failures > 0 or get_parent().has_logged_errors()


func _start_guided():
	await start()
	scene.guide.start()
	scene.clock.speed_level = 3


func _start_with_incident(kind):
	await start()
	discover_everything()
	scene.selection.visit(await strike(kind))


func _start_in_career():
	await open_career(3)
	await press("Level3/Choose")


func _start_in_story_room():
	await _start_in_career()
	var file = JSON.parse_string(read(CAREER_SAVE))
	file.career.run.story.at = file.career.run.at
	await open(MAIN_MENU)
	write(CAREER_SAVE, JSON.stringify(file))
	await open(CAREER)
	await press("Continue")
	at("Ruins").act({"type": "wait"})
	check(shown("StoryCard"), "the story's card")


func _start_in_extras():
	await open(MAIN_MENU)
	await press("List/Extras")


func _start_in_chronicle():
	await start()
	await win_campaign()
	await open(MAIN_MENU)
	await press("ShowChronicle")
	await press(labelled("ChronicleScreen/Cards", tr("Read")))


func _start_exploring(screen):
	await start_with_airlock()
	if screen == "ruins":
		await set_out("garages", true)
		return
	scene.show_surface()
	if screen == "report":
		await set_out("garages")
		at("Expeditions/Place").report_requested.emit((await await_travellers()).number)


func _start_at_terminal():
	await start_in_lounge()
	scene.terminal.open_at(scene.selection.cell)
	await play_cartridge("Sky Angel")


func _start_asked():
	await start()
	await ask("road_book")
	scene.show_decision()


func _start_with_things_set_aside():
	await start()
	SaveManager.save_slot(1)
	edit(slot_path(1), '"kind": "water"', '"kind": "sauna"')
	await load_slot(1)


## An act's card lies over a project that is charged.
func _start_in_finale():
	await start()
	finish_project(100)
	await begin_next_act()


## It wins within moments, under whatever the monkey is doing by then.
func _start_winning():
	await start()
	bring_victory_near(scene.time.ticks_per_day() / 24)
	scene.time.advance(scene.time.ticks_per_day() / 24 - 3)
	scene.clock.speed_level = 3


## A vault that will be lost in so many ticks, under whatever the monkey is doing by then.
func _start_doomed(ticks):
	await start_in_trouble()
	var copy = VaultGrid.new()
	equal(copy.load_json(scene.grid.to_json()), "")
	var future = VaultClock.of(copy)
	future.advance(future.ticks_per_day() * 30)
	check(future.is_lost(), "the doomed vault lives on")
	scene.time.advance(future.tick() - scene.time.tick() - ticks)
	scene.clock.speed_level = 1


## The files of every screen and page.
func _screens():
	var found = [MAIN_MENU, VAULT]
	for file in files_under("res://godot/scripts", ".gd"):
		var script = load(file)
		var is_screen = Eyes.descends(script, Overlay) or Eyes.descends(script, Page)
		if is_screen and not script.is_abstract():
			found.append(file)
	for file in files_under("res://scenes", ".tscn"):
		var root = load(file).instantiate()
		if root is Overlay:
			found.append(file)
		root.free()
	return found


func _keep(path):
	_saves.get_or_add(read(path), _is_playing)


func _keep_autosaves():
	for path in files_under("user://autosaves", ".json"):
		_keep(path)


# Only now, since the monkey overwrites and deletes them as it goes.
func _load_every_save(least):
	var texts = _saves.keys().filter(func(text): return _saves[text])
	print("monkey: %d saves" % texts.size())
	check(texts.size() >= least, "too few saves were made")
	for text in texts:
		get_parent().renew_patience()
		erase("user://saves")
		write(slot_path(1), text)
		await load_slot(1)
		equal(scene.grid.about().id, JSON.parse_string(text).vault.id)


func _on_node_added(node):
	# Without a window there is no clipboard, and the engine calls a paste an error.
	if node is LineEdit:
		node.shortcut_keys_enabled = false
		node.context_menu_enabled = false
	if node is NewGameMenu:
		node.dice.seed = _seed
	if node is CareerScene:
		node.level_seed = str(_seed)
	# It is timed by the wall clock, which would keep a seed from repeating its run.
	if node is Overlay:
		node.deaf_time = 0.0
	# Nothing takes back `quit()`, so these buttons are cut off from it. `session_test` presses them.
	if node is Button and node.name == "Quit":
		for connection in node.pressed.get_connections():
			node.pressed.disconnect(connection.callable)

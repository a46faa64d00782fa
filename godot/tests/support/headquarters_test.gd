extends "res://godot/tests/support/pad_test.gd"
## Adds the campaign's screen, run alone on a vault of the test's own.

const Proofreader = preload("res://godot/tests/support/proofreader.gd")
const PAGES = [
	"goals",
	"project",
	"dangers",
	"weather",
	"factions",
	"research",
	"gear",
	"laws",
	"journal",
	"memorial"
]
const VIEWS = [
	[Vector2i(2560, 1080), 1.0],
	[Vector2i(1024, 600), 1.5],
	[Vector2i(1024, 768), 1.5],
	[Vector2i(1280, 720), 1.5],
	[Vector2i(1280, 720), 1.25],
	[Vector2i(1280, 720), 1.0],
]

var grid
var campaign


func open_page(page, scenario = "standard"):
	GameSettings.set_value("reduced_motion", true)
	await open("res://scenes/headquarters/campaign_screen.tscn")
	grid = VaultGrid.new()
	equal(grid.start(scenario, "", "1"), "")
	campaign = VaultCampaign.of(grid)
	scene.show_vault(grid, page)
	await frames(4)


## A rich vault with the first trader at the door, a threat, a decree, and a full journal.
func grow(page):
	await open_page(page, "deep")
	fill_stores()
	equal(grid.build("workshop", Vector2i(5, 2)), "")
	fill_stores()
	var day = VaultClock.of(grid).ticks_per_day()
	var trade = grid.DATA.campaign.trade
	var lap = trade.every_days * len(grid.DATA.factions)
	change(
		func(vault):
			vault.tick = (trade.first_day - 1 + lap * 2) * day + 100
			vault.history.peak = 40
			vault.campaign.research.known = ["barometry", "rationing", "overtime"]
			vault.campaign.research.decrees = ["overtime"]
			vault.campaign.story.journal = _journal(vault.dwellers[0])
			vault.campaign.dangers.threats = [
				{"kind": "raid", "faction": "foundry", "tick": vault.tick + day, "cause": 1}
			]
	)
	scene.show_vault(grid, page)
	await frames(4)


func change(edit_vault):
	var vault = JSON.parse_string(grid.to_json())
	edit_vault.call(vault)
	equal([grid.load_json(JSON.stringify(vault)), grid.last_error], ["", ""])


func wait_hours(hours):
	VaultClock.of(grid).advance(VaultClock.of(grid).ticks_per_day() / 24 * hours)
	scene.show_vault(grid)
	await frames()


func mouse(control, button):
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = button
		event.pressed = is_down
		event.position = control.get_global_rect().get_center()
		get_viewport().push_input(event, true)
	await frames(4)


func push(control):
	control.grab_focus()
	await pad("A")


## What the visible labels under `path` say.
func texts(path):
	var labels = at(path).find_children("*", "Label", true, false)
	return labels.filter(func(one): return one.is_visible_in_tree()).map(func(one): return one.text)


func is_scrolled_to(control):
	var holder = control
	while holder and holder is not ScrollContainer:
		holder = holder.get_parent_control()
	return not holder or holder.get_global_rect().grow(2).encloses(control.get_global_rect())


func fill_stores():
	var stocks = grid.stocks()
	change(
		func(vault):
			for id in stocks:
				vault.stocks[id] = stocks[id].limit.total
	)


## A decision about somebody with the longest of names, and at the far end what it led to.
func _journal(dweller):
	var actor = {"id": dweller.id, "look": 1, "sex": "male"}
	actor.name = {"ru": "Ж".repeat(40), "en": "W".repeat(40)}
	var decision = {"event": "clocks", "answer": "both", "scale": 100, "by_default": true}
	decision.cast = {"a": actor, "b": actor}
	var fire = {"kind": "fire", "verdict": "beaten", "rooms": 2, "losses": {"materials": 9}}
	var death = {"name": actor.name, "sex": "male", "tick": 0, "incident": "fire"}
	var story = [{"decision": decision}]
	while story.size() < 395:
		story.append({"objective": {"objective": "ten"}})
	story += [
		{"stage": {"stage": 1}},
		{"discovery": {"discovery": "barometry"}},
		{"stance": {"faction": "road", "stance": "hostile"}},
		{"incident": fire},
		{"death": death},
	]
	var journal = []
	for what in story:
		journal.append({"number": journal.size() + 1, "tick": 0, "what": what})
	journal[-2].cause = 1
	journal[-1].cause = 1
	return journal

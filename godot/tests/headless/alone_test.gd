extends "res://godot/tests/support/game_test.gd"
## Scenes as a designer meets them: run alone, and pictured in the editor.

## Each sample, and where in it there is something to show.
const SAMPLES = {
	"hud/screens/graphs": "Plots/Population",
	"widgets/choice_list": "Table",
	"headquarters/decision_screen": "Answers/Give",
	"headquarters/ending_screen": "Figures/Number",
	"expeditions/surface_screen": "Valley/garages",
	"expeditions/report": "AccountLines",
	"hud/goal_tracker": "Tracker/Objective",
	"hud/hud": "Totals/water",
	"hud/top_bar": "Totals/water",
	"hud/toolbar": "Kinds/farm",
	"hud/side_panel": "Card/Portrait",
	"hud/guide_card": "GuideCard/Reason",
	"guide/guide": "GuideCard/Reason",
}


## Unlike the runner, this hears warnings too.
class Complaints:
	extends Logger

	var lines = []

	func _log_error(_function, _file, _line, code, why, _notify, _type, _backtraces):
		lines.append(code + why)


## The buttons that a player can get at: shown, and not behind an overlay.
func buttons_in(node):
	if node is Control and node.focus_behavior_recursive == Control.FOCUS_BEHAVIOR_DISABLED:
		return []
	# Every part of the HUD plays the same sample game, so one walk through it is enough.
	if node is VaultScene and node != scene and scene is not Hud:
		return []
	var is_live = node is BaseButton and node.is_visible_in_tree() and not node.disabled
	var found = [node] if is_live and node.name != "Quit" else []
	for child in node.get_children():
		found += buttons_in(child)
	return found


## Presses each button once, and those of whatever it opens. Returns how many there were.
func press_everything(path):
	var pressed = []
	var is_new = func(button): return str(scene.get_path_to(button)) not in pressed
	var is_fresh = false
	while not is_fresh:
		get_tree().paused = false
		await open(path)
		equal(scene.scene_file_path, path)
		is_fresh = true
		while scene.scene_file_path == path:
			var buttons = buttons_in(scene)
			var index = buttons.find_custom(is_new)
			if index < 0:
				break
			var button = buttons[index]
			pressed.append(str(scene.get_path_to(button)))
			if button.toggle_mode:
				button.button_pressed = not button.button_pressed
			if button.has_method("_pressed"):
				button._pressed()
			button.pressed.emit()
			# Buttons that are made as the game runs have no lasting names to tell them by.
			is_fresh = is_fresh and "@" in pressed.back()
			await frames()
	return pressed.size()


func test_every_scene_takes_its_buttons_without_complaint():
	var complaints = Complaints.new()
	var count = 0
	OS.add_logger(complaints)
	for path in files_under("res://scenes", ".tscn"):
		count += await press_everything(path)
		equal([path, complaints.lines], [path, []])
		complaints.lines.clear()
	OS.remove_logger(complaints)
	check(count > 100, "only %d buttons were found" % count)


func test_every_overlay_opens_when_run_alone():
	for path in files_under("res://scenes", ".tscn"):
		var root = load(path).instantiate()
		var is_overlay = root is Overlay
		root.free()
		if is_overlay:
			await open(path)
			var opened = [scene] + scene.find_children("*", "Overlay", true, false)
			check(opened.any(func(one): return one.visible and one._fade), path + " never opens")
			get_tree().paused = false


func test_screens_show_a_sample_vault():
	for name_of in SAMPLES:
		await open("res://scenes/%s.tscn" % name_of)
		check(shown(SAMPLES[name_of]), name_of)
	await open("res://scenes/hud/screens/roster.tscn")
	await until(func(): return not at("Table").is_processing(), "the table's last row")
	equal(at("Table").get_root().get_child_count(), VaultPeople.of(Sample.vault()).population())
	await open("res://scenes/hud/screens/power_order.tscn")
	check(at("Order").item_count > 1)
	await open("res://scenes/menus/defeat.tscn")
	check(VaultClock.of(Sample.lost_vault()).is_lost())
	contains(at("Story").text, Phrases.local(Sample.lost_vault().about().name))


func test_a_sample_game_is_never_saved():
	await open("res://scenes/hud/hud.tscn")
	var game = at("Vault")
	game.time.advance(game.time.ticks_per_day())
	await frames()
	equal(SaveManager.autosaved_vaults(), PackedStringArray())
	check(not game.hud.get_node("%Notice").visible)


func test_a_vault_opened_from_code_is_the_empty_sandbox():
	await open(VAULT)
	equal([scene.scenario, scene.grid.about().is_free, scene.grid.rooms()], ["standard", true, []])


func test_the_engine_started_on_the_vault_plays_its_scenario():
	var arguments = ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	arguments += ["--quit-after", "5", "res://godot/tests/support/launched_vault.tscn"]
	var output = []
	equal(OS.execute(OS.get_executable_path(), arguments, output, true), 0)
	contains(output[0], "plays deep with seed 7")
	check("ERROR" not in output[0], output[0])


func test_the_preview_draws_a_scenario_or_names_the_mistake():
	var preview = VaultPreview.new()
	add_child(preview)
	var grid = VaultGrid.new()
	for id in ["showcase", "deep"]:
		grid.start(id, "", "1")
		preview.show_scenario(id, "1")
		await frames()
		var world = preview.get_child(-1)
		var people = VaultPeople.of(grid)
		var seen = world.crowd.walkers.values().filter(func(walker): return walker.visible)
		equal(world.rooms.on_screen.size(), grid.rooms().size())
		equal(seen.size(), people.population() + people.visitors().size())
		equal([preview.mistake, world.owner == null, world.is_processing()], ["", true, false])
	equal(Array(preview.scenarios), grid.DATA.scenarios.keys())
	preview.show_scenario("atlantis", "1")
	await frames()
	contains(preview.mistake, "atlantis")
	equal(preview.find_children("*", "VaultWorld", true, false), [])

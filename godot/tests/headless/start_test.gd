extends "res://godot/tests/support/game_test.gd"
## The main menu comes up before its overlays and its vault.

const STAGES = preload("res://godot/tests/support/stages.gd")
const MOMENTS = ["first", "loading", "packing", "fading"]
const LIGHT_START = "first: 0 scripts, atlas false"


## What the engine printed, and its status.
func press_early(button, moment):
	var project = ProjectSettings.globalize_path("res://")
	var arguments = ["--headless", "--no-header", "--path", project, "--quit-after", "5000"]
	arguments += ["res://godot/tests/support/hasty_player.tscn", "--", button, moment]
	var output = []
	var status = OS.execute(OS.get_executable_path(), arguments, output, true)
	var lines = Array("".join(output).replace("\r", "").split("\n", false))
	return lines.filter(func(line): return "Initialize godot-rust" not in line) + [status]


func test_quit_works_at_every_moment_of_the_start():
	for moment in MOMENTS:
		equal(press_early("Quit", moment), [LIGHT_START, "quit", 0])


func check_a_game_begins(button):
	await start()
	SaveManager.save_slot(1)
	for moment in MOMENTS:
		equal(press_early(button, moment), [LIGHT_START, scene.name + ": 5 scripts, atlas true", 0])


func test_continue_works_at_every_moment_of_the_start():
	await check_a_game_begins("Continue")


func test_a_new_game_begins_at_every_moment_of_the_start():
	await check_a_game_begins("NewGame")


func test_the_vault_fades_in_behind_a_menu_that_is_already_there():
	equal(STAGES.run("vault_fades_in", ["--headless"]), "")


func test_the_vault_does_not_fade_with_reduced_motion():
	equal(STAGES.run("vault_cuts_in", ["--headless"]), "")


func test_after_a_game_the_vault_is_there_at_once():
	await start()
	get_tree().change_scene_to_file(MAIN_MENU)
	await get_tree().scene_changed
	check(at("Showcase") is Showcase and not shown("Backdrop"))
	check(at("SaveMenu") is SaveMenu and not shown("SaveMenu"))


func test_the_menu_shows_the_projects_version():
	var version = ProjectSettings.get_setting("application/config/version")
	check(RegEx.create_from_string("^\\d+\\.\\d+\\.\\d+").search(version) != null, version)
	await open(MAIN_MENU)
	check(shown("Version") and scene.get_rect().encloses(at("Version").get_global_rect()))
	equal(at("Version").text, "Версия " + version)
	GameSettings.set_value("language", "en")
	equal(at("Version").text, "Version " + version)

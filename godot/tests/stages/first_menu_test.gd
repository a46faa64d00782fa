extends "res://godot/tests/support/scene_test.gd"
## The menu of an engine that has shown no vault yet.


## How opaque the backdrop was in each frame that had the vault behind it.
func watch_the_start():
	get_tree().change_scene_to_file(MAIN_MENU)
	await get_tree().scene_changed
	check(shown("Backdrop") and at("Showcase") is InstancePlaceholder)
	for line in [at("Logo")] + at("Lines/List").get_children():
		check(line.is_visible_in_tree() and line.modulate.a > 0.5, line.name)
	await press("List/Settings")
	check(shown("SettingsMenu"))
	var alphas = []
	while not scene.is_complete():
		# A timer ends just before its frame is drawn.
		await get_tree().create_timer(0.0).timeout
		if at("Showcase") is Showcase and shown("Backdrop"):
			alphas.append(at("Backdrop").modulate.a)
	check(not at("Showcase/World").rooms.all.is_empty())
	check(at("SettingsMenu").is_ancestor_of(get_viewport().gui_get_focus_owner()))
	return alphas


func test_vault_fades_in():
	var alphas = await watch_the_start()
	check(alphas.any(func(alpha): return alpha > 0.0 and alpha < 1.0))


func test_vault_cuts_in():
	GameSettings.set_value("reduced_motion", true)
	equal(await watch_the_start(), [])
	await press("SettingsMenu/Back")
	await press("List/Extras")
	check(not ResourceLoader.has_cached(CAREER), "the ruins are loaded unasked")

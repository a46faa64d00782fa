extends "res://godot/tests/support/scene_test.gd"

const SIZES = [Vector2i(1024, 600), Vector2i(1024, 768), Vector2i(1280, 720), Vector2i(2560, 1080)]


func after_each():
	get_window().size = Vector2i(1280, 720)
	await super()


## Whatever is shown lies on the screen, or can be scrolled onto it.
func check_fit(what):
	for size in SIZES:
		for scale in [1.0, 1.5]:
			get_window().size = size
			GameSettings.try_value("ui_scale", scale)
			await frames(4)
			var screen = get_viewport().get_visible_rect().grow(1)
			check(
				is_equal_approx(snappedf(screen.size.aspect() / size.aspect(), 0.02), 1.0),
				"no resize"
			)
			for control in scene.find_children("*", "Control", true, false):
				if control.is_visible_in_tree() and is_fixed(control):
					var is_inside = screen.encloses(control.get_global_rect())
					check(is_inside, "%s: %s is off %s at %s" % [what, control.name, size, scale])


func is_fixed(control):
	var parent = control.get_parent()
	return (
		not (parent is ScrollContainer or parent is Node2D)
		and (parent is not Control or is_fixed(parent))
	)


func test_every_screen_holds_at_every_size_in_both_languages():
	await open(VAULT)
	SaveManager.save_slot(1)
	SaveManager.save_slot(1)
	write(slot_path(1), "")
	write(slot_path(2), '{"version": 9}')
	write(slot_path(3), '{"version": "%s"}' % "long ".repeat(500))
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await open(MAIN_MENU)
		await check_fit("main menu")
		await press("Settings")
		for tab in 3:
			at("Tabs").current_tab = tab
			await check_fit("settings")
		await press("SettingsMenu/Back")
		await press("Load")
		await press("Slot3/Choose")
		await check_fit("saves")
		await load_slot(1)
		scene.grid.build("quarters", Vector2i(3, 0))
		at("Builder").choose("quarters")
		await check_fit("vault")
		at("PauseMenu").open()
		await press("PauseMenu/Quit")
		await check_fit("pause")

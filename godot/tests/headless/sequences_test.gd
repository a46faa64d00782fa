extends "res://godot/tests/support/pad_test.gd"
## The opening and the finale.


func open_new(scenario):
	var game = load(VAULT).instantiate()
	game.grid.start(scenario, "", "1")
	game.is_new = true
	game.is_guided = true
	game.wants_opening = true
	get_tree().change_scene_to_node(game)
	await get_tree().scene_changed
	await frames()


func weather():
	return scene.view.world.landscape.get_node("%Weather")


func test_the_opening_tells_its_story_while_time_and_the_guide_wait():
	await open_new("standard")
	var first_view = scene.camera.save_data()
	var captions = {}
	check(not shown("Hud") and Sounds.music == "opening")
	await frames(8)
	equal([scene.time.tick(), scene.guide.step], [0, ""])
	for second in 24:
		captions[at("Opening/Caption").text] = get_viewport().get_camera_2d().position
		at("Opening").advance(1.0)
	equal(captions.size(), 5)
	check(captions.values()[0].y < 0.0 and captions.values()[3].y > 0.0)
	at("Opening").advance(2.0)
	check(shown("GuideCard") and not shown("Opening") and Sounds.music == "vault")
	equal([scene.camera.is_current(), scene.camera.save_data()], [true, first_view])


func test_a_press_skips_the_opening_and_does_nothing_else():
	await open_new("standard")
	await pad("X")
	equal([shown("Opening"), scene.clock.speed_level], [false, 1])


func test_a_sandbox_and_a_loaded_game_have_no_opening():
	await open_new("sandbox")
	check(not shown("Opening"))
	await open_new("standard")
	var first_view = scene.camera.save_data()
	equal(SaveManager.save_slot(1), "")
	await load_slot(1)
	check(not shown("Opening") and shown("GuideCard"))
	equal(scene.camera.save_data(), first_view)


func test_the_sky_clears_before_the_ending_covers_it():
	await start()
	scene.camera.load_data({"position": Vector2(720, 590), "zoom": 3.0})
	bring_victory_near()
	scene.show_headquarters()
	await pass_hours()
	equal(["Finale", "Hud", "Campaign", "Ending"].map(shown), [true, false, false, false])
	await pad("A")
	check(shown("Finale") and weather().look.ash == 1.0)
	for second in 13:
		at("Finale").advance(1.0)
		weather().advance(1.0)
	check(shown("Finale") and weather().look.ash == 0.0 and weather().look.barren == 0.0)
	at("Finale").advance(2.0)
	check(shown("Ending") and shown("Hud") and scene.camera.position.y < 0.0)


func test_a_skipped_finale_leaves_a_clear_morning_even_at_night():
	await start()
	await pass_hours(14)
	bring_victory_near()
	await pass_hours()
	at("Finale").advance(at("Finale").skip_after)
	await pad("B")
	check(shown("Ending") and weather().look.ash == 0.0 and shown("Spire/Glory"))
	equal(scene.view.world.landscape.get_node("%Sky").darkness, 0.0)


func test_a_click_on_the_spire_opens_nothing_under_the_finale():
	await start()
	var hands = preload("res://godot/tests/support/monkey/hands.gd").new(get_window())
	hands.click(scene.view.screen_point_of(Vector2i(3, 0)))
	await frames(2)
	bring_victory_near()
	await pass_hours()
	var spire = scene.view.world.landscape.project_rect().get_center()
	var point = scene.view.world.landscape.get_global_transform_with_canvas() * spire
	check(scene.view.is_project_at(point))
	hands.click(point)
	await frames(2)
	equal([shown("Finale"), shown("Campaign")], [true, false])


func test_a_load_abandons_the_finale():
	await start()
	equal(SaveManager.save_slot(1), "")
	bring_victory_near()
	await pass_hours()
	await load_slot(1)
	equal(["Finale", "Hud", "Ending"].map(shown), [false, true, false])
	equal([weather().look.ash, scene.camera.is_current()], [1.0, true])

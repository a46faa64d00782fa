extends "res://godot/tests/support/game_test.gd"


func test_take_a_still_picture():
	GameSettings.set_value("reduced_motion", true)
	await start("showcase")
	scene.time.advance(scene.time.ticks_per_day() / 2)
	at("Camera").load_data({"position": Vector2(700, 100), "zoom": 1.0})
	at("Interface").hide()
	await frames(3)
	await until(Atlas.is_sharp)
	await frames(3)
	var path = "user://%s.png" % RenderingServer.get_current_rendering_method()
	equal(get_viewport().get_texture().get_image().save_png(path), OK)

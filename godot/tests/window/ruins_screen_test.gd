extends "res://godot/tests/support/window_test.gd"

const LEVEL = "############ #@.....#...# #...O..#.#.# #........#># ############"


func point_of(tile):
	return scene.board.point_of(tile)


func brightness_at(tile):
	var pixel = Vector2i(get_viewport().get_final_transform() * point_of(tile))
	return screenshot().get_pixelv(pixel).get_luminance()


func test_a_level_is_won_with_keys_and_clicks():
	await open("res://scenes/ruins/ruins_screen.tscn")
	GameSettings.set_value("reduced_motion", true)
	var run = RuinsRun.drawn(LEVEL)
	var outcomes = []
	scene.finished.connect(func(outcome): outcomes.append(outcome))
	scene.play(run)
	await frames(4)
	var lit = brightness_at(Vector2i(2, 3))
	var roof = brightness_at(Vector2i(9, 1))
	check(lit > 0.4 and roof > 0.1 and roof < lit * 0.6, "the lantern and the roofs")

	await keys("s Tab")
	equal([run.state().at, at("LookTitle").text], [Vector2i(1, 2), "Истукан"])
	await keys("e Right")
	await click(point_of(Vector2i(4, 2)), RIGHT)
	await click(point_of(Vector2i(4, 2)))
	equal([run.state().kills, at("Knives").text], [1, "0"])

	await hold_until("d", func(): return run.state().at == Vector2i(6, 2))
	await click(point_of(Vector2i(8, 1)))
	await until(func(): return run.state().at == Vector2i(8, 1), "the walk's end")
	await move_to("Menu")
	var remembered = brightness_at(Vector2i(2, 3))
	check(remembered > 0.05 and remembered < lit * 0.6, "a remembered tile is dim")

	await click(at("Minimap").global_position + at("Minimap").point_of(Vector2i(10, 3)))
	await until(func(): return shown("EndCard") and not at("EndCard").is_deaf(), "the end card")
	await click("EndCard/Back")
	equal(outcomes, ["won"])

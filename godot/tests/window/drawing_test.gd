extends "res://godot/tests/support/window_test.gd"


func draw_calls_of(item):
	# The atlas is repainted on a thread, and the caches take other draw calls as it arrives.
	await until(Atlas.is_sharp)
	await settle()
	var counts = []
	for alpha in [0.0, 1.0]:
		item.modulate.a = alpha
		await frames(4)
		counts.append(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
	return counts[1] - counts[0]


func before_each():
	await super()
	GameSettings.set_value("reduced_motion", true)


func test_the_fullest_hud_takes_few_draw_calls():
	await start_in_trouble("Заря", "stress")
	scene.selection.select_dweller(scene.people.dwellers()[0].id)
	var calls = await draw_calls_of(at("Hud"))
	check(calls > 20 and calls <= 160, str(calls))


func test_the_marks_of_a_deep_vault_take_few_draw_calls():
	await start("deep")
	scene.selection.choose_tool("farm")
	scene.cursor.summon()
	var calls = await draw_calls_of(at("Marks"))
	check(at("Marks").sites.size() >= 50 and calls > 0 and calls <= 3, str(calls))


func test_an_overlay_of_a_deep_vault_takes_few_draw_calls():
	await start("deep")
	scene.overlay.choose(scene.overlay.available()[0])
	var calls = await draw_calls_of(at("Tints"))
	check(calls > 0 and calls <= 4, str(calls))


func next_picture():
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


## Returns the cached picture.
func check_caches(caches):
	await frames(3)
	var cached = await next_picture()
	check(caches.all(func(cache): return cache.is_in_use), "a cache is not in use")
	for cache in caches:
		cache.refresh()
	var fresh = await next_picture()
	check(not caches.any(func(cache): return cache.is_in_use), "a cache is still in use")
	var difference = cached.compute_image_metrics(fresh, false).max
	check(difference <= 3.0, "they differ by %d" % difference)
	return cached


func test_the_cached_rooms_and_frost_look_as_they_do_when_drawn_afresh():
	await start("deep")
	scene.clock.speed_level = 0
	var world = scene.view.world
	await until(Atlas.is_sharp)
	world.set_process(false)
	var lit = await next_picture()
	for room in world.rooms.on_screen:
		world.climate._coats["warmth"].shown[room.cells.position] = -1.0
	world.climate.queue_redraw()
	await frames(3)
	world.rooms.show_hour(0.0)
	var cached = await check_caches([world.rooms.cache, world.climate.cache])
	check(cached.compute_image_metrics(lit, false).max > 30.0, "the night and frost don't show")


func test_the_cached_rooms_behind_the_main_menu_look_as_they_do_when_drawn_afresh():
	await open(MAIN_MENU)
	await frames(3)
	await until(Atlas.is_sharp)
	await check_caches([at("Showcase/World").rooms.cache])

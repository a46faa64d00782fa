extends "res://godot/tests/support/window_test.gd"


func draw_calls_of(item):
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

extends "res://godot/tests/support/window_test.gd"

const MIDDLE_OF_SCREEN = Vector2(640, 360)


func before_each():
	await super()
	await open(VAULT)
	scene.camera.load_data({"position": Vector2(880, 240), "zoom": 0.8})


func test_the_ghost_says_why_and_a_click_builds_or_selects():
	await click("Kinds/water")
	await click(Vector2i(7, 3))
	check(shown("Reason") and scene.grid.rooms().is_empty())
	contains(at("Reason").text, "нет прохода")
	await click(Vector2i(5, 3))
	equal(scene.grid.room_at(Vector2i(5, 3)).kind, "water")
	await keys("Escape")
	equal([scene.selection.tool, get_tree().paused, shown("Card")], ["", false, false])
	await click(Vector2i(5, 3))
	equal(labelled("Card", "Этаж").text, "Этаж 4, 1 клетка, уровень 1")
	await keys("Escape")
	equal([shown("Card"), get_tree().paused], [false, false])
	await keys("Escape")
	check(get_tree().paused)


func test_building_by_keyboard_alone():
	await keys("Tab Tab")
	await hold_until("Left", func(): return scene.cursor.cell.x == 0)
	await hold_until("s", func(): return scene.cursor.cell.y == 5)
	for column in [3, 2, 1]:
		scene.grid.build("farm", Vector2i(column, 5))
	await keys("e")
	equal(scene.grid.room_at(Vector2i(0, 5)).kind, scene.grid.KINDS.keys()[1])
	await keys("x Return")
	equal(scene.grid.tunnels(), [Vector2i(0, 5)])


func test_the_wheel_zooms_at_the_cursor_but_not_over_the_hud():
	var zoom = at("Camera").zoom.x
	await click("Kinds/farm", WHEEL_UP)
	await click("Totals", WHEEL_UP)
	equal(at("Camera").zoom.x, zoom)
	var point = at("View").screen_point_of(Vector2i(6, 1))
	for notch in 3:
		await click(point, WHEEL_UP)
	await settle()
	check(at("Camera").zoom.x > zoom * 1.3)
	check(at("View").screen_point_of(Vector2i(6, 1)).distance_to(point) < 2.0)


func test_a_drag_pans_and_cannot_lose_the_vault():
	GameSettings.set_value("reduced_motion", true)
	for button in [RIGHT, MIDDLE]:
		var point = at("View").screen_point_of(Vector2i(4, 2))
		await drag(MIDDLE_OF_SCREEN, MIDDLE_OF_SCREEN + Vector2(60, 40), button)
		check(at("View").screen_point_of(Vector2i(4, 2)).distance_to(point + Vector2(60, 40)) < 2.0)
	await drag(Vector2(20, 200), Vector2(1260, 715), RIGHT)
	equal(at("Camera").position, at("Camera").bounds.position)


func test_wasd_works_on_a_russian_layout():
	var start = at("Camera").position.x
	equal(OS.execute("setxkbmap", ["ru"]), 0)
	await frames()
	# By its place on the keyboard: D, which types «в» here.
	await hold_until("40", func(): return at("Camera").position.x > start)
	equal(Phrases.key_name(KEY_D), "D")
	OS.execute("setxkbmap", ["us"])


func test_the_notice_of_a_backup_closes_by_keyboard():
	SaveManager.save_slot(1)
	at("Hud").tell_of_backup(1)
	await keys("Escape")
	equal([shown("Notice") or shown("Catastrophe"), get_tree().paused], [false, false])


func test_typing_in_a_field_does_not_move_the_camera():
	var field = LineEdit.new()
	at("Hud").add_child(field)
	field.grab_focus()
	var start = at("Camera").position
	await hold_until("d", func(): return field.text.length() > 1)
	equal(at("Camera").position, start)

extends "res://godot/tests/support/game_test.gd"

const FINGERS = Vector2(400, 300)

var camera:
	get:
		return scene.camera


func before_each():
	super()
	await start()


func send(event, point = FINGERS):
	event.position = get_viewport().get_final_transform() * point
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func pan(delta):
	var event = InputEventPanGesture.new()
	event.delta = delta
	send(event)


func pinch(factor):
	var event = InputEventMagnifyGesture.new()
	event.factor = factor
	send(event)


func button(index, is_down, point = FINGERS):
	var event = InputEventMouseButton.new()
	event.button_index = index
	event.pressed = is_down
	event.button_mask = 1 << (index - 1) if is_down else 0
	send(event, point)


func tap(point):
	button(MOUSE_BUTTON_LEFT, true, point)
	button(MOUSE_BUTTON_LEFT, false, point)
	await frames()


func under(point):
	return get_viewport().canvas_transform.affine_inverse() * point


## Returns how far the view goes on by itself.
func throw():
	var motion = InputEventMouseMotion.new()
	motion.button_mask = MOUSE_BUTTON_MASK_LEFT
	button(MOUSE_BUTTON_LEFT, true, Vector2(60, 500))
	send(motion, Vector2(100, 500))
	camera._process(0.016)
	button(MOUSE_BUTTON_LEFT, false, Vector2(100, 500))
	var let_go_at = camera.position.x
	await settle()
	return let_go_at - camera.position.x


func test_a_trackpad_pans_zooms_about_the_fingers_and_builds():
	# A gesture goes to whatever the pointer was last moved over.
	send(InputEventMouseMotion.new())
	var pinched = under(FINGERS)
	var zoom = camera.zoom.x
	pinch(1.5)
	check(is_equal_approx(camera.zoom.x, zoom * 1.5) and under(FINGERS).distance_to(pinched) < 0.5)
	contains(at("Hint").get_parsed_text(), "Щипок")
	for stroke in 40:
		if at("View").screen_point_of(Vector2i(3, 5)).y > 400:
			pan(Vector2(0, 2))
	await tap(at("Kinds/farm").get_global_rect().get_center())
	await tap(at("View").screen_point_of(Vector2i(3, 5)))
	equal(scene.grid.room_at(Vector2i(3, 5)).get("kind"), "farm")
	pinch(100.0)
	equal(camera.zoom.x, 3.0)


func test_the_wheel_eases_about_the_cursor():
	var pointed_at = under(FINGERS)
	var wanted = camera.zoom.x * camera.wheel_step
	button(MOUSE_BUTTON_WHEEL_UP, true)
	button(MOUSE_BUTTON_WHEEL_UP, false)
	camera._process(0.016)
	check(camera.zoom.x < wanted - 0.05 and under(FINGERS).distance_to(pointed_at) < 0.5)
	await settle()
	check(is_equal_approx(camera.zoom.x, wanted) and under(FINGERS).distance_to(pointed_at) < 0.5)


func test_a_drag_throws_the_view_and_a_panel_and_a_screen_ease_in():
	check(await throw() > 5.0)
	scene.selection.select_door()
	scene.show_graphs()
	equal([at("Card").modulate.a, at("Graphs").modulate.a], [0.0, 0.0])
	await until(func(): return at("Card").modulate.a == 1.0 and at("Graphs").modulate.a == 1.0)


func test_with_reduced_motion_everything_is_instant():
	at("PauseMenu/ReducedMotion").button_pressed = true
	equal(await throw(), 0.0)
	var wanted = camera.zoom.x * camera.wheel_step
	button(MOUSE_BUTTON_WHEEL_UP, true)
	button(MOUSE_BUTTON_WHEEL_UP, false)
	camera._process(0.001)
	check(is_equal_approx(camera.zoom.x, wanted))
	scene.grid.build("farm", Vector2i(3, 5))
	scene.selection.visit(Vector2i(3, 5))
	scene.show_graphs()
	check(is_in_view(Vector2i(3, 5)) and not camera.is_moving())
	equal([at("Card").modulate.a, at("Graphs").modulate.a], [1.0, 1.0])


func test_the_first_view_frames_what_is_built():
	check(camera.zoom.x > 1.15 and camera.zoom.x <= 1.3, str(camera.zoom))
	for cell in [scene.cursor.door()] + scene.grid.rooms().map(func(room): return room.cell):
		check(is_in_view(cell), str(cell))
	check(under(Vector2.ZERO).y <= WorldFrame.GROUND - 150)
	await start("stress")
	check(absf(under(Vector2.ZERO).x) < 1 and absf(under(Vector2(1280, 0)).x - 1440) < 1)


func test_the_view_glides_aside_only_if_the_panel_would_hide_the_selection():
	await start("stress")
	var framed = camera.position
	scene.selection.select_room(Vector2i(1, 0))
	await settle()
	equal(camera.position, framed)
	scene.selection.select_room(Vector2i(8, 0))
	await settle()
	check(at("View").screen_point_of(Vector2i(8, 0)).x + 60 < at("Card").global_position.x)

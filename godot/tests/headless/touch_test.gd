extends "res://godot/tests/support/finger_test.gd"

const FARM = Vector2i(5, 2)
const KEY_LOGGER = """game.startTextInput("", 9)
function Frame() {
	if (game.getTextInput() == "ж1") console.log("typed")
	if (game.isKeyDown(KEY_LEFT) && game.isKeyDown(KEY_SPACE)) console.log("both")
	if (game.getTouches().length == 2) console.log("two fingers")
}"""


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)


func test_fingers_build_staff_and_look_around():
	await start()
	await caught_up()
	await touch("Kinds/farm")
	for button in ["Undo", "ShowRoster", "Gear1", "TopBar/Menu"]:
		equal(at(button).size, Vector2(44, 44))
	contains(at("Hint").get_parsed_text(), "Ещё касание  построить")
	await touch(FARM)
	equal([scene.grid.room_at(FARM), scene.find_child("Builder")._aim], [{}, FARM])
	await touch(FARM)
	equal(scene.grid.room_at(FARM).kind, "farm")
	# This misses the button, and is on the vault.
	await touch(point_of("CancelTool") + Vector2.UP * (at("CancelTool").size.y / 2.0 + 10.0))
	equal(scene.selection.tool, Selection.NO_TOOL)

	await swipe(scene.view.screen_point_of_dweller(scene.people.dwellers()[0].id), FARM)
	equal(scene.grid.room_report(FARM).crew.size(), 1)
	scene.selection.clear()
	await long_press("Totals/food")
	contains(tip(), "Итог за день")
	check(not get_tree().has_group(Overlay.OPEN_GROUP), "the long press pressed")

	var zoom = scene.camera.zoom.x
	await finger(Vector2(600, 500), true)
	await finger(Vector2(700, 500), true, 1)
	await slide(Vector2(700, 500), Vector2(800, 500), 1)
	await finger(Vector2(800, 500), false, 1)
	await finger(Vector2(600, 500), false)
	check(is_equal_approx(scene.camera.zoom.x, zoom * 2.0), str(scene.camera.zoom.x / zoom))
	var before = scene.camera.position
	await swipe(Vector2(700, 560), Vector2(700, 400))
	check(scene.camera.position.y > before.y + 50.0, "the view stayed")
	equal([tip(), scene.selection.is_empty(), Devices.is_touch()], ["", true, true])
	Devices.last = DeviceService.Device.MOUSE
	check(not shown("Toolbar/Ledge") and shown("ShowRoster"), "the bar stayed large")


func test_a_finger_gets_one_line_of_gauges_and_the_sites_under_the_card():
	await start("deep")
	await touch("Kinds/farm")
	await caught_up()
	var tops = scene.hud.top_bar.gauges().map(func(gauge): return gauge.position.y)
	equal(tops.max(), tops.min())
	var site = at("Marks").sites[-1]
	var centre = Cells.rect_of(site).get_center() - Vector2(500, 0)
	scene.camera.load_data({"position": centre, "zoom": 1})
	await frames(5)
	var is_covered = func():
		return at("Card").get_global_rect().has_point(scene.view.screen_point_of(site))
	check(is_covered.call())
	await touch(Vector2(640, 400))
	await frames()
	check(not is_covered.call())


func test_a_finger_scrolls_a_list_without_picking_and_types_a_name():
	await start("stress")
	scene.show_roster()
	await frames()
	await swipe(point_of("Roster/Table") + Vector2(0, 120), "Roster/Table")
	check(shown("Roster") and at("Roster/Table").get_scroll().y >= 100.0, "no scroll")
	await touch("Roster/Filter")
	var list = at("Roster/Filter").get_popup()
	check(list.visible, "the filter's list")
	await touch(Vector2(list.position) + Vector2(list.size) * Vector2(0.5, 0.9))
	check(not list.visible and at("Roster/Filter").selected > 0, "no filter was chosen")
	at("Roster/Filter").select(0)
	at("Roster/Filter").item_selected.emit(0)
	await touch(at("Roster/Table").global_position + Vector2(100, 60))
	await frames(4)
	await touch("Card/Rename")
	for label in ["Shift", "Ю", "л", "ж", "Erase", "я", "Layout", "q", "7", "Done"]:
		await touch(screen_key(label))
	equal(
		[scene.people.dweller(scene.selection.dweller).name.ru, Typing.is_open()], ["Юляq7", false]
	)


func test_a_finger_clears_a_key():
	await open(MAIN_MENU)
	await touch("Settings")
	at("SettingsMenu/Tabs").current_tab = 2
	await frames()
	await touch("move_left_1")
	await touch("KeyPrompt/Clear")
	equal([GameSettings.get_key("move_left", 1), shown("KeyPrompt")], [KEY_NONE, false])


func test_a_gamepad_types_in_each_field_and_the_keyboard_covers_none():
	await open(MAIN_MENU)
	await press("NewGame")
	for scale in [1.5, 1.0]:
		GameSettings.try_value("ui_scale", scale)
		for field in [at("FriendCode"), at("Seed"), at("VaultName")]:
			field.clear()
			field.grab_focus()
			await pad("A Down LB A Right A A X Y Left Up A")
			equal(field.text, "Йц 1")
			var keys = Typing.keyboard.get_global_rect()
			check(not keys.intersects(field.get_global_rect()), field.name + " is covered")
			check(get_viewport().get_visible_rect().encloses(keys), "off the screen")
			await pad("B")
			equal([Typing.is_open(), shown("NewGameMenu"), focus()], [false, true, field])
	await pad("A Start")
	await until(func(): return scene is VaultScene, "the new game")


func test_a_finger_slides_a_dial_and_sends_somebody_out():
	await open(MAIN_MENU)
	await touch("NewGame")
	var slider = at("NewGameMenu/Slider")
	await swipe(slider, point_of(slider) + Vector2(slider.size.x, 0))
	equal(slider.value, slider.max_value)
	await start_with_airlock()
	scene.show_surface()
	await frames()
	await touch("Valley/garages")
	await touch("SendAlone")
	check(scene.people.dwellers().any(func(dweller): return dweller.is_away), "nobody is out")


func test_fingers_play_the_ruins():
	await open_career(0)
	await touch("Level1/Choose")
	await frames(4)
	var steering = at("Ruins/Steering")
	var actions = []
	steering.action_chosen.connect(actions.append)
	await long_press(steering.board)
	equal(actions, [])
	await touch(steering.board)
	equal(actions.size(), 1)
	contains(at("Ruins/Hints").get_parsed_text(), "Касание героя")


func test_fingers_play_a_cartridge():
	write_cartridge("keys", "game.loadSprite('a.png').setAngle(90);" + KEY_LOGGER)
	await open(TERMINAL)
	await choose_cartridge("keys")
	await touch("Details/Play")
	await frames(4)
	await touch("Player/Degrees")
	contains(read("user://cartridges/keys/cartridge.json"), "degrees")
	for pair in [["Keys/Left", "Keys/Space", "both"], ["Screen", "Screen", "two fingers"]]:
		await finger(pair[0], true)
		await finger(pair[1], true, 1)
		await logged(pair[2])
		await finger(pair[0], false)
		await finger(pair[1], false, 1)
	await touch("Keys/Keyboard")
	check(not Typing.keyboard.get_global_rect().intersects(at("Screen").get_global_rect()))
	await touch(screen_key("ж"))
	await touch(screen_key("1"))
	await logged("typed")
	await touch("Player/Leave")
	equal([shown("Player"), shown("Keys"), Typing.is_open()], [false, false, false])

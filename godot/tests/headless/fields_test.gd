extends "res://godot/tests/support/pad_test.gd"

const FIELD = "warmth"
## Rock beside the top floor's rooms in `standard`.
const TOP_SITE = Vector2i(6, 0)


## Starts a vault in the last act's frost, with every kind of room that the acts unlock.
func start_in_frost():
	await start()
	var acts = scene.grid.DATA.acts.keys()
	var freeze = func(vault):
		vault.tick = scene.time.ticks_per_day() * 60
		vault.campaign.acts.merge({"act": acts[-1], "began": 50}, true)
	rewrite(freeze)
	await pass_hours()


func key(code):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.physical_keycode = code
		event.pressed = is_down
		Input.parse_input_event(event)
	await frames()


func point_at(cell):
	scene.cursor.summon()
	scene.cursor.put(cell)
	await frames()


func painted():
	return scene.view.overlay.patches.map(func(patch): return int(patch.value))


func test_the_keys_go_through_the_overlays_and_the_days():
	await start_in_frost()
	await key(KEY_O)
	equal(painted(), Array(Reports.fields(scene.grid, false)[FIELD].values))
	await key(KEY_B)
	var worst = Reports.fields(scene.grid, true)[FIELD]
	equal(painted(), Array(worst.values))
	contains(at("WorstDay").text, str(worst.day))
	var seen = []
	while scene.overlay.id:
		seen.append(scene.overlay.id)
		check(shown("Legend") and painted(), scene.overlay.id)
		await key(KEY_O)
	equal(seen, scene.grid.DATA.fields.keys() + [":efficiency", ":risk", ":mood"])
	equal([shown("Legend"), shown("Tints")], [false, false])


func test_a_gamepad_reaches_the_overlays():
	await start()
	await pad("Down")
	for zone in scene.hud.focus.zones:
		if focus() != at("ShowOverlay"):
			await pad("Y")
	await pad("A")
	equal(scene.overlay.id, FIELD)


func test_an_empty_vault_has_no_control():
	await start("sandbox")
	check(not shown("Overlays"))
	scene.grid.build("quarters", Vector2i(5, 0))
	await caught_up()
	check(shown("Overlays"))


func test_cold_is_marked_explained_and_drawn():
	await start_in_frost()
	var home = Reports.rooms(scene.grid).filter(func(room): return room.cell.y == 0)[0]
	check(Reports.room_report(scene.grid, home.cell).fields[FIELD].is_harmful)
	scene.overlay.choose(FIELD)
	check(home.id in scene.view.overlay.harmful.map(func(room): return room.id), "marked")
	await point_at(home.cell)
	contains(at("Reason").text, "С поверхности")
	await until(func(): return at("Climate").severity(FIELD, home.cell) < 0.0, "frost")
	scene.selection.select_room(home.cell)
	labelled("Card", "Холод: людям здесь вредно")


func test_an_alert_about_a_field_opens_its_overlay():
	await start_in_frost()
	var alert = Reports.alerts(scene.grid).filter(func(one): return one.has_field)[0]
	for button in scene.hud.alerts.find_children(alert.trouble + "_*", "Button", true, false):
		button.pressed.emit()
	equal(scene.overlay.id, alert.field)
	equal(scene.overlay.is_worst, alert.trouble == AlertKindCode.EXPOSURE_AHEAD)


func test_the_ghost_warns_of_harm_and_a_heater_shows_what_it_would_do():
	await start_in_frost()
	scene.overlay.choose(OverlayChoice.RISK)
	scene.selection.choose_tool("quarters")
	await point_at(TOP_SITE)
	check(shown("PlanWarning"), "the warning")
	equal(scene.overlay.id, OverlayChoice.RISK)
	scene.selection.choose_tool("heater")
	await frames()
	var after = Reports.fields_after(scene.grid, Command.build("heater", TOP_SITE), false)[FIELD]
	equal(painted(), Array(after.values))
	check(after.values != Reports.fields(scene.grid, false)[FIELD].values, "a change")
	scene.selection.choose_tool(Selection.NO_TOOL)
	equal(scene.overlay.id, OverlayChoice.RISK)


func test_insulating_gains_what_its_button_says():
	await start_in_frost()
	var cell = Reports.rooms(scene.grid).filter(func(room): return room.cell.y == 0)[0].cell
	var worst = func(): return Reports.room_report(scene.grid, cell).fields[FIELD].worst
	var before = worst.call()
	scene.selection.select_room(cell)
	var button = labelled("Card", "Утеплить")
	var promise = button.text
	button.pressed.emit()
	contains(promise, "+%d°" % (worst.call() - before))
	labelled("Card", "Стены утеплены")


func test_rock_has_a_page_that_surveys_its_floor():
	await start()
	var cell = Reports.rock(scene.grid).unknown.filter(is_in_view)[0]
	await point_at(cell)
	await key(KEY_E)
	check(scene.hud.card.page is RockPage, "the page")
	labelled("Card", "Разведать этаж").pressed.emit()
	check(cell not in Reports.rock(scene.grid).unknown, "surveyed")
	check(at("Effects").particles.size() > 0, "the effect")
	scene.selection.select_rock(Reports.seams(scene.grid)[0].cell)
	labelled("Card", "Жилы хватит на")
	scene.selection.select_rock(Vector2i(scene.grid.shaft_column(), 0))
	check(not shown("Card"), "the shaft has no page")


func test_a_new_act_brings_floors_that_the_camera_reaches_and_a_field_that_is_only_shown():
	await start()
	var floors = scene.grid.size().y
	var finish_act = func(vault):
		vault.tick = scene.time.ticks_per_day() * 20
		vault.campaign.acts.test_day = 10
	rewrite(finish_act)
	await pass_hours(24)
	check(scene.grid.size().y > floors, "new floors")
	var bottom = Cells.rect_of(Vector2i(4, scene.grid.size().y - 1)).get_center()
	equal(scene.camera._kept_in(bottom), bottom)
	scene.overlay.choose("air")
	equal([shown("Unfelt"), shown("OverlayMarks")], [true, false])

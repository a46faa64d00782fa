extends "res://godot/tests/support/window_test.gd"


func begin():
	await open(MAIN_MENU)
	await click("NewGame")
	at("NewGameMenu/Seed").text = "1"
	await click("NewGameMenu/Start")
	await until(func(): return scene is VaultScene, "the vault")
	await click("Opening/Skip")
	await click("Gear0")


func reach(step):
	await until(
		func(): return scene.guide.step == step and at("GuideCard/Action").text != tr("Done!"), step
	)
	await frames(3)


## The middle of what the guide points at, once the view is at rest.
func pointed(index = 0):
	await settle()
	await frames(3)
	return at("GuidePointer").area_of(at("GuidePointer").targets[index]).get_center()


func follow(clicks):
	for count in clicks:
		await click(await pointed())


func test_clicking_where_it_points_goes_through_every_step():
	await begin()
	contains(at("GuideCard/Reason").text, "Еда")
	equal(at("GuideCard/Count").text, "Готово 0 из 7")
	await follow(2)
	await reach("assign")
	await follow(1)
	await drag(await pointed(), await pointed(1), LEFT)
	await reach("hire")
	await follow(2)
	await reach("staff")
	await follow(1)
	await reach("speed")
	await follow(1)
	await reach("widen")
	await follow(2)
	await reach("learn")
	await move_to(await pointed())
	await reach(Cues.CLOSING)
	await click("CancelTool")
	contains(at("GuideCard/Action").text, "Склад")
	var rooms = scene.grid.room_states()
	check(rooms.any(func(room): return room.kind == "farm" and room.crew))
	check(rooms.any(func(room): return room.jobs > 0 and room.width == 2))
	equal(scene.people.population(), 8)
	await click("GuideCard/GotIt")
	check(not shown("GuideCard") and not shown("GuidePointer"))


func test_steps_done_out_of_order_are_kept_by_a_save_and_passed_over():
	await begin()
	await click("Staff")
	await click("Help")
	await keys("h")
	await click(labelled("Alerts", "У ворот"))
	await click(labelled("Card", "Принять"))
	await click("Card/Close")
	await reach("build")
	await click("Menu")
	await click("PauseMenu/List/Save")
	await click("Slot1/Choose")
	await load_slot(1)
	equal(at("GuideCard/Count").text, "Готово 3 из 7")
	await follow(2)
	await reach("assign")
	await keys("f")
	await reach("speed")


func test_it_lets_clicks_through_and_is_skipped_and_started_again():
	await begin()
	var over_card = at("GuideCard/Reason").get_global_rect().get_center()
	var zoom = scene.camera.zoom.x
	await click(over_card, WHEEL_UP)
	await settle()
	check(scene.camera.zoom.x > zoom)
	await click("GuideCard/Skip")
	await click("Staff")
	check(not shown("GuideCard") and not shown("GuidePointer"))
	await click("Menu")
	await click("SwitchGuide")
	equal([at("GuideCard/Count").text, shown("GuideCard")], ["Готово 0 из 7", true])
	await click("Menu")
	await click("SwitchGuide")
	check(not shown("GuideCard"))
	await click("Menu")
	await click("ShowReference")
	await click("StartGuide")
	check(shown("GuideCard") and not get_tree().paused)


func test_the_keys_that_it_names_go_through_every_step():
	GameSettings.bind_key("staff", 0, KEY_J)
	await open(MAIN_MENU)
	await keys("Return")
	at("NewGameMenu/Seed").text = "1"
	await keys("Return Escape")
	await until(func(): return scene is VaultScene, "the vault")
	await keys("space")
	await obey("4", "4")
	await go_to_mark()
	await obey("E", "e")
	await reach("assign")
	await obey("Esc", "Escape")
	await obey("E", "e")
	await obey("Q", "q")
	await obey("E", "e Return")
	await reach("hire")
	await obey("Esc", "Escape")
	await go_to_mark()
	await obey("E", "e")
	await obey("Q", "q")
	await obey("E", "e")
	await reach("staff")
	await obey("J", "j")
	await reach("speed")
	await obey("F2", "F2")
	await reach("widen")
	await obey(scene.hud.toolbar.key_of(kind_pointed()), scene.hud.toolbar.key_of(kind_pointed()))
	await go_to_mark()
	await obey("E", "e")
	await reach("learn")
	await obey("H", "h Escape")
	await reach(Cues.CLOSING)
	await keys("shift+q shift+q e")
	check(not shown("GuideCard") and not focus())


func kind_pointed():
	return String(at("GuidePointer").targets[0].name)


func obey(named, pressed):
	contains(at("GuideCard/Action").text, named)
	await keys(pressed)


func go_to_mark():
	await aim(Vector2i(at("GuidePointer").targets[0].position / Shell.CELL), keys)

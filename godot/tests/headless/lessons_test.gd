extends "res://godot/tests/support/game_test.gd"
## The guide's return, after the opening.


func before_each():
	super()
	await start()
	scene.guide.tick_time = 0.01
	scene.guide.period = 0.02


func teach(ids):
	scene.guide.start(Guide.STEPS + [Cues.CLOSING] + lessons_but(ids))
	await caught_up()


func reach(step):
	await until(func(): return scene.guide.step == step, "the lesson `%s`" % step)
	await frames(3)


## Does what the arrow points at, until the lesson is done.
func follow(id):
	await reach(id)
	for turn in 6:
		if id in scene.guide.done:
			break
		var target = at("GuidePointer").targets[0]
		if target is Rect2:
			scene.builder._use_at(Vector2i(target.position / Shell.CELL))
		else:
			await press(target)
		await caught_up()
	check(id in scene.guide.done, "%s ends at: %s" % [id, at("GuideCard/Action").text])


func set_act(changes):
	rewrite(func(vault): vault.campaign.acts.merge(changes, true))
	await caught_up()


func set_day(day):
	rewrite(func(vault): vault.tick = scene.time.ticks_per_day() * (day - 1))
	await caught_up()


func test_only_the_first_card_names_the_aim_and_the_guide_outlasts_the_closing_one():
	scene.guide.start()
	check(shown("GuideCard/Aim"))
	contains(at("GuideCard/Aim").text, "3 акта")
	scene.guide.start(Guide.STEPS)
	check(not shown("GuideCard/Aim"))
	await press("GuideCard/GotIt")
	check(scene.guide.is_on and not shown("GuideCard"))
	await set_day(Lessons.SCRAP_DAY)
	await reach("scrap")
	equal(at("GuidePointer").targets, [at("Kinds/workshop")])
	scene.grid.build("workshop", Vector2i(5, 2))
	await reach("")


func test_the_arrow_leads_from_the_forecast_to_a_warmer_room():
	await set_day(Lessons.SCRAP_DAY)
	await teach(["forecast", "warmth"])
	check(not shown("GuideCard"))
	await set_act({"test_day": Lessons.SCRAP_DAY + 1})
	await follow("forecast")
	equal([scene.overlay.id, scene.overlay.is_worst], ["warmth", true])
	await follow("warmth")


func test_an_incident_puts_a_lesson_off_and_is_itself_taught_once():
	await set_day(Lessons.SCRAP_DAY)
	await teach(["incident", "scrap"])
	await reach("scrap")
	await strike("fire")
	await reach("incident")
	await press(at("GuidePointer").targets[0])
	await press(labelled("Card", tr("Rally")))
	check("incident" in scene.guide.done)
	await reach("")
	check(not scene.campaign.incident().is_empty() and "scrap" not in scene.guide.done)


func test_a_lesson_waits_for_a_decision_and_stays_dismissed_in_a_save():
	await set_day(Lessons.SCRAP_DAY)
	await ask("knock")
	await teach(["scrap", "charge"])
	check(not shown("GuideCard"))
	rewrite(func(vault): vault.campaign.story.question = null)
	await reach("scrap")
	await press("GuideCard/GotIt")
	SaveManager.save_slot(1)
	await load_slot(1)
	check(scene.guide.is_on and "scrap" in scene.guide.done and not shown("GuideCard"))
	finish_project()
	await reach("charge")
	await press("GuideCard/Skip")
	check(not scene.guide.is_on and not shown("GuideCard"))


func test_it_leads_through_the_finale():
	await teach(["charge", "switch"])
	finish_project()
	await follow("charge")
	finish_project(100)
	await reach("switch")
	equal(at("GuidePointer").targets, [at("FinalePanel/GreatSwitch")])


func test_a_save_from_before_the_acts_gets_the_lessons():
	var folder = ProjectSettings.globalize_path("res://rust/storage/tests/fixtures/released")
	for file in DirAccess.get_files_at(folder):
		write(slot_path(1), read(folder.path_join(file)))
		await load_slot(1)
		if shown("NewAct"):
			check(scene.guide.is_on and "air" not in scene.guide.done)
			return
	check(false, "no released save was welcomed")

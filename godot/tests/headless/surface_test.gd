extends "res://godot/tests/support/game_test.gd"

const CLIMATE = "res://godot/art/climate/"

var land
var campaign


func begin(scenario = "standard"):
	await start(scenario)
	# Only the picture is under test, and these leaps in time would fill the HUD with alerts.
	scene.hud.set_process(false)
	land = scene.view.world.get_node("%Landscape")
	campaign = VaultCampaign.of(scene.grid)


func part(path):
	return land.get_node("Surface/" + path)


func look():
	return part("Weather").look


## Loads the last tick of that day.
func _go_to_end_of(day):
	var date = scene.time.date()
	var per_hour = scene.time.ticks_per_day() / 24
	var ahead = ((day + 1 - date.day) * 24 - date.hour) * per_hour - scene.time.tick() % per_hour
	rewrite(func(vault): vault.tick += ahead - 1)


func build(project):
	rewrite(func(vault): vault.campaign.project = project)


func _pass_an_hour():
	scene.time.advance(scene.time.ticks_per_day() / 24)


func _stages_shown():
	return part("Spire/Tower/Stages").get_children().filter(func(one): return one.visible).size()


func _on_screen(point):
	return scene.view.get_global_transform_with_canvas() * point


func _day_before_winter():
	var seasons = scene.grid.DATA.weather.seasons
	return int(seasons.spring.days + seasons.summer.days + seasons.autumn.days)


func test_everything_in_the_data_has_a_look_and_the_rest_a_default():
	var data = VaultGrid.new().DATA
	var tables = {
		CLIMATE + "seasons/%s.tres": data.weather.seasons,
		CLIMATE + "ash/%s.tres": data.weather.seasons,
		CLIMATE + "storms/%s.tres": data.weather.storms,
		TradingPost.SCENES: data.factions,
		Spire.ENDINGS: data.campaign.endings,
	}
	for pattern in tables:
		equal(LandPlan.load_or_default(pattern, "unheard_of").resource_path, pattern % "default")
		for id in tables[pattern]:
			equal(LandPlan.load_or_default(pattern, id).resource_path, pattern % id)


func test_a_vault_with_no_campaign_has_a_bare_surface():
	await begin("sandbox")
	check(not part("Spire").visible and not part("Ground/Turf").material)
	equal([part("Weather").get_child_count(), scene.view.project_rect()], [0, Rect2()])
	check(not land.get_node("Sky/Ash").visible)
	equal(scene.camera.bounds.position.y, -VaultView.HEADROOM)


func test_a_season_blends_in_but_a_load_shows_it_at_once():
	await begin()
	var spring = scene.grid.to_json()
	var ash = look().depth
	_go_to_end_of(_day_before_winter())
	var before = look().leaves_light
	scene.time.advance(1)
	equal([campaign.surface().season, look().leaves_light], ["winter", before])
	part("Weather").advance(part("Weather").blend_time / 2.0)
	var halfway = look().depth
	part("Weather").advance(part("Weather").blend_time)
	check(halfway > ash and halfway < look().depth and part("Ground/Drifts").visible)
	scene.grid.load_json(spring)
	equal(look().depth, ash)
	equal(part("Weather").get_child_count(), 1)


func test_weather_that_turns_off_screen_is_there_on_return():
	await begin()
	_go_to_end_of(_day_before_winter())
	scene.camera.load_data({"position": Vector2(720, 590), "zoom": 3.0})
	await frames()
	scene.time.advance(1)
	equal(look().depth, load(CLIMATE + "ash/winter.tres").depth)


func test_the_long_winter_deepens_and_the_ending_clears_it():
	await begin()
	var depths = []
	for day in [1, 2, 16, 17]:
		part("Weather").show_state(SurfaceReport.new({"long_winter": day}), true, 0.8)
		depths.append(look().depth)
	check(range(3).all(func(at): return depths[at] < depths[at + 1]) and look().overcast > 0.8)
	build({"built": 5, "ending": "green"})
	check(look().overcast < 0.6)


func test_each_stage_opens_the_ash_and_only_the_ending_clears_it():
	await begin()
	var ash = land.get_node("Sky/Ash")
	var is_in_leaf = func(x): return part("Ground/Foliage").opacity_at.call(x) == 1.0
	check(not is_in_leaf.call(246.0))
	var width = -1.0
	for built in 5:
		build({"built": built})
		var wider = ash.material.get_shader_parameter("rift").x
		check(ash.visible and wider > width and not is_in_leaf.call(1300.0))
		width = wider
	check(is_in_leaf.call(246.0))
	build({"built": 5, "ending": "green"})
	check(not ash.visible and is_in_leaf.call(1300.0))


func test_a_storm_shows_over_the_long_winter_and_a_later_winter_is_clear():
	await begin()
	var weather = part("Weather")
	weather.show_state(SurfaceReport.new({"storm": "last_storm", "long_winter": 9}), true, 1.0)
	check(look().ash == 1.0 and look().spire_strikes > 0.0)
	var later = {"season": "summer", "ending": "iron", "long_winter": 3}
	weather.show_state(SurfaceReport.new(later), true, 1.0)
	check(look().ash == 0.0 and look().overcast == 0.0 and look().depth > 1.0)


func test_a_storm_brings_its_scenery_and_takes_it_away():
	await begin()
	var scenery = part("Scenery")
	for pair in [["siege", 1], ["thunder", 0]]:
		part("Weather").show_state(SurfaceReport.new({"storm": pair[0], "long_winter": 0}), true)
		scenery.show_scene(part("Weather").scenery, false)
		equal(scenery.get_child_count(), 1)
		scenery.advance(scenery.fade_time, 0.0)
		equal(scenery.get_child_count(), pair[1])


func test_lightning_fades_in_a_pause_and_obeys_reduced_motion():
	await begin()
	var lightning = land.get_node("Sky/Lightning")
	var view = Rect2(-600, -300, 1200, 600)
	part("Weather").show_state(SurfaceReport.new({"storm": "thunder", "long_winter": 0}), true)
	lightning.advance(view, 100.0, 0.0)
	check(lightning.visible)
	lightning.advance(view, 100.0, 1.0)
	check(not lightning.visible)
	GameSettings.set_value("reduced_motion", true)
	lightning.advance(view, 200.0, 0.0)
	check(not lightning.visible)


func test_the_spire_grows_from_its_wreck_to_its_lighting():
	await begin()
	var shown = func():
		var paths = ["Tower/Wreck/WreckHeart", "Scaffolding", "Hoist/Load", "Glory"]
		return paths.filter(func(path): return part("Spire/" + path).is_visible_in_tree())
	equal([_stages_shown(), shown.call()], [0, ["Tower/Wreck/WreckHeart"]])
	build({"built": 1, "loads": 1})
	equal([_stages_shown(), shown.call()], [2, ["Scaffolding"]])
	check(part("Spire/Tower/Stages/Frame/Frame2").region_enabled)
	check(not part("Spire/Tower/Stages/Frame/Frame4").visible)
	var low = scene.view.project_rect()
	build({"built": 1, "loads": 2, "arrives": 9999})
	equal(shown.call(), ["Scaffolding", "Hoist/Load"])
	check(scene.view.project_rect().position.y < low.position.y)
	finish_project(40)
	check(is_equal_approx(part("Spire/Charge").modulate.a, 0.4) and part("Spire/Charge").visible)
	check(not part("Spire/Current").visible)
	equal(scene.grid.apply_command(Command.charge(true)), "")
	check(part("Spire/Current").visible)
	finish_project(100)
	equal(scene.grid.apply_command(Command.throw_switch()), "")
	check(part("Spire/Charge").visible and not part("Spire/Glory").visible)
	for step in 2:
		part("Spire").advance(60.0, 0.0)
	equal([_stages_shown(), shown.call()], [5, ["Glory"]])
	equal(part("Spire/Trimmings").get_child_count(), 1)
	build({})
	equal([_stages_shown(), shown.call()], [0, ["Tower/Wreck/WreckHeart"]])


func test_the_camera_reaches_the_top_of_the_spire():
	await begin()
	var place = scene.camera.position
	build({"built": 5, "ending": "iron"})
	equal(scene.camera.position, place)
	var tower = scene.view.project_rect()
	scene.camera.load_data({"position": tower.position, "zoom": 3.0})
	equal(scene.camera.position, tower.position)
	scene.camera.take_in(tower)
	await settle()
	check(get_viewport().get_visible_rect().encloses(_on_screen(tower)))


func test_the_project_takes_no_click_from_the_door():
	await begin()
	var door = part("Entrance").global_position
	var hits = func(point): return scene.view.is_project_at(_on_screen(door + point))
	var points = [Vector2(0, -130), Vector2(200, -20), Vector2(-110, -30), Vector2(0, -400)]
	equal(points.map(hits), [true, true, false, false])


func test_a_click_on_the_project_opens_its_page():
	await begin()
	for is_down in [true, false]:
		var click = InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = is_down
		click.position = _on_screen(part("Entrance").global_position + Vector2(200, -20))
		get_viewport().push_input(click, true)
	await frames()
	equal([scene.headquarters.visible, scene.headquarters.page_id()], [true, "goals"])


func test_each_level_of_the_door_has_its_armour():
	await begin()
	for level in 3:
		rewrite(func(vault): vault.campaign.dangers.door = level)
		var shown = [2, 3].map(func(one): return part("Entrance/Outside/Armour%d" % one).visible)
		equal(shown, [level == 1, level == 2])


func test_a_trader_comes_stays_and_leaves():
	await begin()
	var post = part("TradingPost")
	var is_there = func():
		return scene.view.is_trader_at(_on_screen(post.global_position + Vector2(0, -30)))
	_go_to_end_of(int(scene.grid.DATA.campaign.trade.first_day) - 1)
	for hour in 24:
		if "trader" not in campaign.surface():
			_pass_an_hour()
	equal([post.get_child_count(), is_there.call()], [1, false])
	post.advance(100.0)
	check(is_there.call())
	scene.grid.load_json(scene.grid.to_json())
	check(is_there.call())
	for hour in scene.grid.DATA.campaign.trade.stay_hours:
		_pass_an_hour()
	equal([post.get_child_count(), is_there.call()], [1, false])
	post.advance(200.0)
	equal(post.get_child_count(), 0)


func test_the_view_follows_a_floor_that_time_has_dug():
	await begin()
	var floors = scene.grid.size().y
	var research = {"points": 99999, "subject": "deep_shaft", "known": []}
	rewrite(func(vault): vault.campaign.research = research)
	scene.selection.choose_tool("quarters")
	scene.camera.load_data({"position": Vector2(700, 9999), "zoom": 1.0})
	await frames()
	var place = scene.camera.position
	var drawn = []
	var signs = scene.view.world.get_node("%Signs")
	for node in [signs] + land.get_node("Underground").get_children():
		if node is Node2D:
			node.draw.connect(func(): drawn.append(node))
	_pass_an_hour()
	check(scene.grid.size().y > floors)
	equal([scene.camera.position, scene.camera.zoom.x], [place, 1.0])
	equal(scene.camera.bounds.end.y, scene.grid.size().y * WorldFrame.CELL.y)
	check(Vector2i(scene.grid.shaft_column() - 1, floors) in scene.view.get_node("%Marks").sites)
	# The signs and the rock each wait for a quiet frame.
	await frames(2 * SlowWork.PATIENCE)
	check(signs in drawn and drawn.any(func(node): return node != signs))
	scene.grid.build("quarters", Vector2i(scene.grid.shaft_column() - 1, floors))
	equal(scene.camera.position, place)

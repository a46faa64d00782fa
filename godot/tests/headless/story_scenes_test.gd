extends "res://godot/tests/support/game_test.gd"
## The scenes that illustrate decisions.


func actors(roles):
	var cast: Dictionary[String, ActorReport] = {}
	for role in roles:
		var fields = {
			"id": 9000 + cast.size(), "name": {}, "sex": "female", "look": 7 + cast.size()
		}
		cast[role] = ActorReport.new(fields)
	return cast


func markers(story):
	return StoryScene.figures_of(story).filter(func(marker): return marker.role != "")


func test_each_decision_has_a_scene_with_exactly_its_cast():
	var events = JSON.parse_string(read("res://godot/data/events.json"))
	equal(ResourceLoader.list_directory(StoryScene.FOLDER).size(), events.size())
	for event in events:
		var story = load(StoryScene.path_of(event)).instantiate()
		var roles = markers(story).map(func(one): return one.role)
		story.free()
		var cast = events[event].get("cast", {}).keys()
		roles.sort()
		cast.sort()
		equal([event, roles], [event, cast])


func test_a_decision_with_no_scene_has_its_cast_before_its_picture():
	var grid = Sample.live(VaultGrid.new(), Sample.CAMPAIGN, 0)
	for pair in [["workshop", "workshop"], ["", "corridor"], ["no_such", "corridor"]]:
		var story = StoryScene.compose(grid, "leak", pair[0], actors(["x", "y"]))
		equal(story.get_child(0).texture.resource_path.get_file(), pair[1] + ".svg")
		equal(
			markers(story).map(func(one): return [one.look, one.faces_left]),
			[[7, false], [8, true]]
		)
		story.free()
	var recast = StoryScene.compose(grid, "doctor", "door", actors(["a"]))
	equal(markers(recast).map(func(one): return one.visible), [true, false])
	recast.free()


func test_the_question_and_the_journal_show_the_real_cast_only_while_they_are_open():
	await start()
	await ask("road_weights")
	var actor = Reports.question(scene.grid).cast["a"]
	var picture = at("Decision").get_node("%Picture")
	equal(picture.scene, null)
	at("Decision").deaf_time = 0.0
	await press("Alerts/decision_all")
	await until(func(): return picture.scene != null)
	equal(picture.scene.scene_file_path, StoryScene.path_of("road_weights"))
	var figure = markers(picture.scene)[0].figure
	var own = Appearance.new(figure.wardrobe, actor.look, actor.sex == SexCode.FEMALE, false, false)
	equal(figure.appearance.head_layers(Figure.Mood.CALM), own.head_layers(Figure.Mood.CALM))
	equal(figure.appearance.outfit, own.outfit)

	for is_reduced in [false, true]:
		GameSettings.set_value("reduced_motion", is_reduced)
		var before = figure.placement(FigureRig.Part.HEAD)
		await frames(12)
		equal(figure.placement(FigureRig.Part.HEAD) == before, is_reduced)

	await answer(Reports.question(scene.grid).answers.keys().back())
	at("Decision").close()
	await until(func(): return picture.scene == null)
	scene.headquarters_requested.emit("journal")
	await frames(4)
	var pictures = scene.find_children("*", "StoryPicture", true, false)
	var loaded = pictures.filter(func(one): return one.scene != null)
	equal(loaded.map(func(one): return markers(one.scene)[0].look), [actor.look])

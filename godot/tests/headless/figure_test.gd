extends "res://godot/tests/support/scene_test.gd"

const FIGURE = preload("res://scenes/game/figure.tscn")
const PORTRAIT = preload("res://scenes/game/portrait.tscn")
const WARDROBE = preload("res://godot/art/world/people/wardrobe.tres")
const LOOKS = [0, 1, 77, 123456, 0x7fffffff, 0xffffffff]

var figure


func before_each():
	super()
	figure = FIGURE.instantiate()
	add_child(figure)
	figure.dress(1, false, false, false)


func after_each():
	figure.free()
	await super()


func placed(part):
	return figure.placement(figure.get_node("Body/" + part).get_index())


## All that decides the picture.
func drawn(one = figure):
	var parts = one.get_node("Body").get_children().filter(func(node): return node.visible)
	return parts.map(func(node): return [node.name, one.placement(node.get_index()), node.layers])


func sole(side):
	return placed(side + "Shin") * Vector2(0, FigureRig.LEG.y)


func shows(picture):
	return picture in figure.get_node("Body/Head").layers


func test_the_scene_has_each_pose_and_part_in_order():
	var files = figure.poses.map(func(pose): return pose.resource_path.get_file().get_basename())
	equal(files, Figure.Pose.keys().map(func(key): return key.to_lower()))
	var names = figure.get_node("Body").get_children().map(func(node): return str(node.name))
	equal(names, FigureRig.Part.keys().map(func(key): return key.to_pascal_case()))
	for faces in [WARDROBE.male_eyes, WARDROBE.female_eyes, WARDROBE.mouths]:
		equal(faces.size(), Figure.Mood.size() + 1)


func test_every_pose_moves_loops_and_can_be_batched():
	for pose in Figure.Pose.values():
		var period = figure.poses[pose].period
		var heads = [0.01, 0.39, 1.01, -0.99].map(
			func(share):
				figure.strike(pose, share * period)
				return placed("Head")
		)
		check(heads[0].is_finite() and heads[0] != heads[1], "pose %d is still" % pose)
		equal([heads[2], heads[3]], [heads[0], heads[0]])
		for one in drawn():
			check(one[2].keys().all(func(picture): return Atlas.of(picture) is AtlasTexture))


func test_feet_stay_on_the_floor_in_any_mood():
	var airborne = [Figure.Pose.WALK, Figure.Pose.LIE, Figure.Pose.PLAY, Figure.Pose.DANGLE]
	airborne += [Figure.Pose.RUN, Figure.Pose.MARCH]
	for mood in Figure.Mood.values():
		figure.show_mood(mood)
		for pose in Figure.Pose.values().filter(func(one): return one not in airborne):
			for step in 8:
				figure.strike(pose, step * 0.37)
				check(absf(sole("Near").y) + absf(sole("Far").y) < 0.5, "pose %d" % pose)


func test_adults_and_children_are_their_height_and_share_a_seat():
	for is_child in [false, true]:
		figure.dress(1, false, is_child, false)
		figure.strike(Figure.Pose.STAND, 0.0)
		var crown = -(placed("Head") * Vector2(0, -8)).y
		check(absf(crown - (Figure.CHILD_HEIGHT if is_child else Figure.HEIGHT)) < 1.0)
		figure.strike(Figure.Pose.SIT, 0.0)
		check(absf((placed("Torso") * Vector2(0, 2.5)).y + 11.0) < 0.5)


func test_a_pooled_figure_keeps_nothing_of_the_last_person():
	for look in LOOKS:
		figure.dress(look + 1, true, true, true)
		figure.show_mood(Figure.Mood.ILL)
		figure.strike(Figure.Pose.LIE, 1.0)
		var fresh = FIGURE.instantiate()
		for one in [figure, fresh]:
			one.dress(look, false, false, false)
			one.show_mood(Figure.Mood.GLAD)
			one.strike(Figure.Pose.WRITE, 2.0)
		equal(drawn(), drawn(fresh))
		fresh.free()


func test_a_person_is_the_same_when_grown_or_hired():
	for look in LOOKS:
		var child = Appearance.new(WARDROBE, look, false, true, true)
		var adult = Appearance.new(WARDROBE, look, false, false, false)
		for feature in ["skin", "head", "hair", "hair_color", "glasses"]:
			equal(child.get(feature), adult.get(feature))
		check(not child.beard and child.outfit in WARDROBE.visitor_outfits)
		check(adult.outfit in WARDROBE.male_outfits)


func test_looks_use_the_whole_wardrobe():
	var women = range(400).map(
		func(look): return Appearance.new(WARDROBE, look, true, false, false)
	)
	var lists = {
		"skin": WARDROBE.skins,
		"hair": WARDROBE.female_hair,
		"outfit": WARDROBE.female_outfits,
		"hat": [null] + Array(WARDROBE.female_hats),
	}
	for feature in lists:
		var worn = women.map(func(woman): return woman.get(feature))
		check(lists[feature].all(func(choice): return choice in worn), feature)


func test_mood_shows_in_the_face_and_the_posture():
	var moods = [90.0, 60.0, 34.0].map(Figure.mood_of.bind(false)) + [Figure.mood_of(90.0, true)]
	equal(moods, Figure.Mood.values())
	var upright = placed("Head").origin.y
	for mood in moods:
		figure.show_mood(mood)
		check(shows(WARDROBE.male_eyes[mood]) and shows(WARDROBE.mouths[mood]))
		equal(placed("Head").origin.y > upright, mood in [Figure.Mood.SAD, Figure.Mood.ILL])


func test_eyes_blink_and_stay_shut_in_bed():
	var shut = func(step, pose):
		figure.strike(pose, step * figure.blink_period / 100.0)
		return shows(WARDROBE.male_eyes[-1])
	check(range(100).filter(shut.bind(Figure.Pose.STAND)).size() in range(1, 6))
	check(range(100).all(shut.bind(Figure.Pose.LIE)))


func test_a_portrait_has_the_skin_of_the_figure_and_round_corners():
	var portrait = PORTRAIT.instantiate()
	for look in LOOKS:
		portrait.show_person(look, true, false, false, Figure.Mood.CALM)
		var image = Image.new()
		equal(image.load_svg_from_string(portrait.picture(100).get_source()), OK)
		equal([image.get_size(), image.get_pixel(0, 0).a], [Vector2i(100, 100), 0.0])
		var jaw = image.get_pixelv((Vector2(-0.9, 5.0) - Portrait.VIEW.position) * 4.0)
		equal(jaw.to_html(), Appearance.new(WARDROBE, look, true, false, false).skin.to_html())
	portrait.free()

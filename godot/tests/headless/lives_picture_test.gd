extends "res://godot/tests/support/picture_test.gd"
## What the picture shows of the dwellers' lives, the dead and the laws.


func send_on_errands(activities):
	var send = func(vault):
		for index in activities.size():
			vault.dwellers[index].errand = {
				"activity": activities[index], "until": vault.tick + 999
			}
			vault.dwellers[index].ends = vault.tick
	rewrite(send)
	for turn in 20:
		step(10)


func pictures_by_kind():
	var found = {}
	for room in world.rooms.on_screen.filter(func(one): return one.law_pictures):
		found[room.kind] = room.law_pictures.map(func(one): return one.position)
	return found


func test_a_striker_leaves_their_spot_and_a_mourner_faces_the_memorial():
	await begin("standard")
	send_on_errands(["strike", "mourn"])
	var walkers = scene.people.dwellers().map(func(one): return world.crowd.walkers[one.id])
	var mark = walkers[0].get_node("Mark")
	equal([walkers[0].pose, walkers[0].spot], [Figure.Pose.FOLD_ARMS, null])
	check(walkers[0].room.area.has_point(walkers[0].position))
	equal(mark.texture, Atlas.of(mark.strike))
	equal([walkers[1].pose, walkers[1].figure.scale.x], [Figure.Pose.MOURN, -1.0])
	check(walkers[1].position.x > at("Landscape/Memorial").global_position.x)

	for flag in [[VaultPeople.WISHING, mark.wish], [VaultPeople.STRAINED, mark.strain]]:
		walkers[0].show_state(walkers[0].look, VaultPeople.IDLE, null)
		walkers[0].show_state(walkers[0].look, VaultPeople.IDLE | flag[0], null)
		equal(mark.texture, Atlas.of(flag[1]))

	for occasion in [OccasionCode.HOUR, OccasionCode.BREAK]:
		world.effects.particles.clear()
		var fields = {"type": VaultEvent.LIVED, "dweller": walkers[0].id, "occasion": occasion}
		world._on_happened(fields)
		equal(world.effects.particles.is_empty(), occasion == OccasionCode.HOUR)


func test_dwellers_speak_in_turn_but_not_in_a_pause_or_from_far_away():
	await begin("standard")
	var speech = world.speech
	speech.period = 0.05
	speech.lifetime = 0.05
	var listen = func(ticks):
		var said = []
		for turn in 8:
			step(ticks)
			if speech.visible:
				said.append([speech.speaker, speech.text])
		return said
	equal(listen.call(1), [])
	look_at(Vector2(720, 150), 1.0)
	speech._waited = 0.0
	equal(listen.call(0), [])
	var said = listen.call(1)
	check(said.size() >= 2, "only %s" % [said])
	check(said[0][0] != said[1][0] and said[0][1] != said[1][1], str(said))
	check(said[0][1] in Reports.thoughts(scene.grid, said[0][0]).map(Phrases.local))


func test_laws_hang_apart_in_their_rooms_and_a_click_on_the_memorial_asks_for_its_page():
	await begin("standard")
	var memorial = at("Landscape/Memorial")
	var stone = memorial.get_global_transform_with_canvas() * Vector2(0, -20)
	check(not memorial.visible and not at("View").is_memorial_at(stone))
	var govern = func(vault):
		vault.campaign.laws = {"in_force": ["graves"], "motion": {"law": "school", "until": 1}}
		vault.history.deaths = [{"name": vault.dwellers[0].name, "sex": "male", "tick": 0}]
	rewrite(govern)
	step(0)
	equal(pictures_by_kind().keys(), ["quarters"])
	step(10)
	var places = pictures_by_kind().quarters
	check(places.size() == 2 and places[0].distance_to(places[1]) >= 18, str(places))
	rewrite(func(vault): vault.campaign.laws = {})
	equal(pictures_by_kind(), {})

	var asked = []
	scene.headquarters_requested.connect(asked.append)
	scene.builder._use_point(stone)
	equal(asked, ["memorial"])

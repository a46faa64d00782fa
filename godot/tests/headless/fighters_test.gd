extends "res://godot/tests/support/incident_test.gd"
## How people show in an incident, and what they carry.

const FIGURE = preload("res://scenes/game/figure.tscn")
const PORTRAIT = preload("res://scenes/game/portrait.tscn")


func arm_all(vault):
	for dweller in vault.dwellers:
		dweller.gear = ["extinguisher", "shotgun"]


func pictures_of(figure):
	var found = []
	for part in figure.get_node("Body").get_children().filter(func(one): return one.visible):
		found += part.layers.keys()
	return found


func faces_it(walker):
	return walker.figure.scale.x == signf(affected.area.get_center().x - walker.position.x)


func test_fighters_run_face_the_trouble_flinch_and_stand_down():
	await begin()
	provoke("fire")
	step_until(func(): return fighters().any(func(one): return one.pose == Figure.Pose.RUN), 1)
	step_until(are_all_engaged)
	step(2)
	var crew = fighters()
	for walker in crew:
		check(affected.area.has_point(walker.position) and faces_it(walker))
		check(walker.pose in [affected.look.makeshift.pose, Figure.Pose.FLINCH])
	scene.grid.happened.emit({"type": "hit", "dweller": crew[0].id})
	step(1)
	equal(crew[0].pose, Figure.Pose.FLINCH)
	step_until(func(): return crew[0].pose == affected.look.makeshift.pose, 1)
	step_until(func(): return not campaign.incident(), 10)
	step(20)
	check(crew.all(func(one): return not one.figure.held or not one.visible))


func test_the_item_that_helps_is_in_hand_and_the_other_stays_slung():
	await begin()
	for pair in [["fire", "extinguisher"], ["vermin", "shotgun"]]:
		provoke(pair[0], null, arm_all)
		step_until(are_all_engaged)
		var figure = fighters()[0].figure
		equal(figure.held, GearLook.of(pair[1]))
		for item in ["extinguisher", "shotgun"]:
			equal(pictures_of(figure).count(GearLook.of(item).picture), 1)


func test_defenders_wait_behind_a_shut_door_and_then_fight():
	await begin()
	provoke("raid")
	for turn in 3:
		equal(campaign.order({"type": "send", "cell": affected.cell}), "")
	look_at(affected.doorstep.end, 1.0)
	var opened = []
	world.crowd.door_used.connect(func(): opened.append(true))
	step_until(are_all_engaged)
	step(2)
	check(fighters().all(func(one): return one.pose == Figure.Pose.GUARD and faces_it(one)))
	var places = fighters().map(func(one): return one.position.x)
	check(places[0] > affected.doorstep.end.x and places[1] > places[0] + 10.0, str(places))
	step_until(func(): return affected.distance == 0.0)
	check(fighters().all(func(one): return one.pose == affected.look.makeshift.pose))
	equal(opened, [])


func test_sleepers_leave_a_burning_bedroom_and_stay_up():
	await begin()
	step(scene.time.ticks_per_day() * 0.65)
	var bedrooms = scene.grid.room_states().filter(func(one): return one.kind == "quarters")
	bedrooms.sort_custom(func(a, b): return a.guests > b.guests)
	provoke_in("fire", bedrooms[0])
	rewrite(func(vault): vault.campaign.research.known = ["bulkheads"])
	look_at(affected.area.get_center(), 0.4)
	var sleepers = world.crowd.walkers.values().filter(
		func(one): return one.room and one.room.id == affected.room_id
	)
	check(sleepers.size() > 2)
	equal(campaign.order({"type": "seal", "cell": affected.cell, "on": true}), "")
	for turn in 50:
		step(2)
	for walker in sleepers:
		check(not affected.area.has_point(walker.position) and walker.pose != Figure.Pose.LIE)


func test_every_item_has_a_look_of_its_own_and_an_unknown_one_a_default():
	var figure = FIGURE.instantiate()
	figure.dress(1, false, false, false)
	var seen = [pictures_of(figure)]
	var items = VaultGrid.new().DATA.items
	for id in items.keys() + ["teapot"]:
		figure.dress(1, false, false, false, GearLook.of_all([id]))
		check(pictures_of(figure) not in seen, id + " doesn't show")
		check(pictures_of(figure).all(func(one): return Atlas.of(one) is AtlasTexture), id)
		seen.append(pictures_of(figure))
		if id in items and items[id].slot == "weapon":
			check(GearLook.of(id).is_wielded(), id)
	figure.free()


func test_gear_shows_on_the_dweller_and_in_the_portrait_once_it_is_handed_out():
	await begin()
	rewrite(func(vault): vault.campaign.workshop.spare = {"hazmat": 1})
	step(0)
	var is_adult = func(one): return not one.has(VaultPeople.CHILD | VaultPeople.VISITOR)
	var walker = world.crowd.walkers.values().filter(func(one): return one.visible).filter(is_adult)[0]
	var portrait = PORTRAIT.instantiate()
	var face = func():
		portrait.show_report(Reports.dweller(scene.grid, walker.id))
		return portrait.picture(40).get_source()
	var before = face.call()
	equal(campaign.order({"type": "equip", "dweller": walker.id, "item": "hazmat"}), "")
	equal(walker.figure.appearance.outfit, GearLook.of("hazmat").outfit)
	check(face.call() != before)
	portrait.free()


func test_one_who_leaves_the_vault_takes_their_figure_along():
	await begin()
	step(scene.time.ticks_per_day())
	rewrite(
		func(vault):
			var sequel = {"event": "grove_breath", "tick": 0, "cast": {}}
			vault.campaign.story.merge({"sequels": [sequel], "next": 0, "question": null}, true)
	)
	step_until(func(): return campaign.question(), 10)
	var events = []
	scene.grid.happened.connect(func(event): events.append(event))
	equal(campaign.order({"type": "answer", "answer": "nurse"}), "")
	var gone = events.filter(func(event): return event.type == "left")
	check(gone[0].id in world.crowd.walkers)
	step(0)
	check(gone[0].id not in world.crowd.walkers)

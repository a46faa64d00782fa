extends "res://godot/tests/support/incident_test.gd"
## How incidents show in the world.


func raiders():
	return affected.look.get_node("Band").raiders.filter(func(one): return one.visible)


func set_strength(share):
	alter(func(incident): incident.outbreaks[0].strength = roundi(incident.force * share))


func test_each_kind_has_a_scene_of_its_own_from_the_atlas_and_others_the_default():
	await begin()
	for kind in scene.grid.DATA.incidents.kinds:
		provoke(kind)
		equal(world.incident.affected_rooms.size(), 1)
		equal(affected.look.scene_file_path.get_file(), kind + ".tscn")
		check(affected.visible and affected.strength > 0.9, kind)
		check(Atlas.of(Looks.icon("incidents", kind)) is AtlasTexture, kind)
		for swarm in affected.find_children("*", "Swarm", true, false):
			check(swarm.pictures.all(func(one): return one is AtlasTexture), swarm.name)
		await frames()
	equal(VaultIncident.path_of("meteor").get_file(), "default.tscn")


func test_a_load_shows_the_outbreak_as_it_was_at_once_and_no_other():
	await begin()
	var calm = scene.grid.to_json()
	provoke("fire")
	set_strength(0.4)
	var burning = scene.grid.to_json()
	var area = affected.area
	scene.grid.load_json(calm)
	step(0)
	equal(world.incident.affected_rooms.size(), 0)
	scene.grid.load_json(burning)
	world = load("res://scenes/game/vault_world.tscn").instantiate()
	scene.add_child(world)
	world.show_vault(scene.grid, scene.clock)
	step(0)
	equal([affected.kind, affected.area], ["fire", area])
	check(absf(affected.strength - 0.4) < 0.02, str(affected.strength))


func test_the_room_stops_the_next_is_marked_and_the_end_is_a_puff():
	await begin()
	provoke("fire")
	var room = world.rooms.all[affected.room_id]
	check(room.state.is_halted and not room.scene.is_working)
	var next = campaign.incident().outbreaks[0].next
	equal(affected.next, Cells.rect_of_room(Reports.room_at(scene.grid, next)))
	set_strength(0.01)
	equal(affected.next, Rect2())
	# Left alone, the fire would destroy a cell of the room.
	equal(campaign.order(Command.rally(affected.cell)), "")
	step_until(func(): return not campaign.incident())
	check(world.effects.particles.any(func(particle): return room.area.has_point(particle.at)))
	linger()
	await frames()
	equal([world.incident.get_child_count(), room.state.is_halted], [0, false])


func test_the_water_follows_the_strength():
	await begin()
	provoke("flood")
	var levels = []
	for share in [0.2, 1.4]:
		set_strength(share)
		await frames()
		levels.append(affected.look.get_node("Water/Foam").position.y)
	check(levels[0] > levels[1] + 15.0, str(levels))


func test_sprinklers_and_the_bulkhead_come_with_their_discoveries():
	await begin()
	provoke("fire")
	check(not affected.get_node("Sprinklers").visible)
	var learn = func(vault): vault.campaign.research.known = ["bulkheads", "sprinklers"]
	provoke("flood", null, learn)
	check(not affected.get_node("Sprinklers").visible)
	provoke("fire", null, learn)
	check(affected.get_node("Sprinklers").visible)
	for is_on in [true, false]:
		equal(campaign.order({"type": "seal", "cell": affected.cell, "on": is_on}), "")
		linger()
		equal(affected.get_node("Bulkhead").closed, float(is_on))


func test_raiders_come_in_their_colour_break_the_door_and_loot():
	await begin()
	provoke("raid", "grove")
	var far = raiders()[0].global_position
	var color = Color(scene.grid.DATA.factions.grove.color)
	check(color in raiders()[0].appearance.torso_layers().values())
	equal([far.y, at("OutbreakSigns").door_share()], [WorldFrame.GROUND, 1.0])
	step_until(func(): return at("OutbreakSigns").door_share() < 1.0)
	var near = raiders()[0].global_position
	check(near.x > far.x + 300.0 and affected.doorstep.has_point(near))
	equal(raiders()[0].held.pose, Figure.Pose.BATTER)
	alter(func(incident): incident.door = 1)
	step_until(func(): return not world.incident.at_door)
	linger()
	equal(world.incident.affected_rooms.size(), 1)
	look_at(affected.area.get_center(), 1.0)
	linger()
	var many = raiders().size()
	check(raiders().all(func(one): return affected.area.has_point(one.global_position)))
	equal(affected.area, Cells.rect_of_room(Reports.incident(scene.grid).outbreaks[0].room))
	set_strength(0.1)
	check(many > 2 and raiders().size() == 1)


func test_with_reduced_motion_an_outbreak_is_there_and_still():
	GameSettings.set_value("reduced_motion", true)
	await begin()
	provoke("fire")
	var flames = affected.look.get_node("Blaze")
	var before = flames.time
	step(20)
	equal([flames.time, flames.is_visible_in_tree()], [before, true])


func test_wear_shows_with_no_order_given():
	await begin()
	var room = room_of("generator")
	equal(campaign.order(Command.auto_service(false)), "")
	var limit = scene.grid.DATA.incidents.upkeep.worn
	rewrite(func(vault): vault.campaign.dangers.wear = [[room.id, limit - 0.01]])
	step(0)
	check(not room.is_worn)
	for hour in 2:
		step(scene.time.ticks_per_day() / 24.0)
	check(room.is_worn)

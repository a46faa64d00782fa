extends "res://godot/tests/support/picture_test.gd"
## The picture of a running vault.


func test_the_rooms_shown_are_the_rooms_of_the_model():
	await begin("sandbox")
	var shown = func():
		step(0)
		return world.rooms.all.values().map(func(room): return [room.cells, room.scene.level])
	scene.grid.build("farm", Vector2i(3, 0))
	scene.grid.build("farm", Vector2i(2, 0))
	equal(shown.call(), [[Rect2i(2, 0, 2, 1), 1]])
	scene.grid.upgrade(Vector2i(2, 0))
	equal(shown.call(), [[Rect2i(2, 0, 2, 1), 2]])
	scene.grid.demolish(Vector2i(3, 0))
	equal(shown.call(), [[Rect2i(2, 0, 1, 1), 2]])
	await frames()
	equal(world.rooms.get_child_count(), 1)


func test_a_room_without_power_is_dark_and_still():
	await begin("sandbox")
	scene.grid.build("hydroponics", Vector2i(3, 0))
	step(1)
	var room = room_of("hydroponics")
	check(room.scene.is_lit and room.scene.is_working)
	step(scene.time.ticks_per_day() * 2)
	var before = motion_of(room)
	step(3)
	equal(
		[room.scene.is_lit, room.scene.modulate, motion_of(room)], [false, RoomScene.DARK, before]
	)


func test_nothing_moves_off_screen_or_in_a_pause():
	await begin()
	look_at(Vector2(880, 100), 2.5)
	var rooms = [room_of("generator"), room_of("mine")]
	var near = world.frame.view.grow(80)
	var far = func(one):
		return one.is_settled and not near.has_point(one.position) or not one.visible
	var hidden = world.crowd.walkers.values().filter(far)
	var hand = func(walker): return walker.figure.placement(FigureRig.Part.NEAR_FOREARM)
	var places = func(): return hidden.map(hand)
	var before = rooms.map(motion_of) + [places.call()]
	step(0)
	equal(motion_of(rooms[0]), before[0])
	step(1)
	check(motion_of(rooms[0]) != before[0])
	check(hidden.size() > 10, "only %d are off screen" % hidden.size())
	equal(
		[motion_of(rooms[1]), rooms[1].scene.visible, places.call()], [before[1], false, before[2]]
	)


func test_people_move_between_ticks_and_never_jump():
	await begin()
	var last = {}
	var moved_within_a_tick = 0
	var longest = 0.0
	for frame in 1600:
		var tick = scene.time.tick()
		step(0.25)
		for walker in world.crowd.walkers.values().filter(func(one): return one.visible):
			var gap = absf(walker.position.x - last.get(walker.id, walker.position.x))
			moved_within_a_tick += int(gap > 0.0 and tick == scene.time.tick())
			longest = maxf(longest, gap)
			last[walker.id] = walker.position.x
	check(moved_within_a_tick > 500, "only %d steps" % moved_within_a_tick)
	check(longest < 32.0, "a jump of %.0f" % longest)


func test_through_a_day_people_take_spots_of_their_own_and_riders_have_a_car():
	await begin()
	var poses = {}
	var rides = 0
	for frame in 1200:
		step(2)
		var taken = []
		for walker in world.crowd.walkers.values().filter(func(one): return one.visible):
			poses[walker.pose] = true
			if walker.spot and walker.is_settled:
				check(walker.spot not in taken, "two people share a spot")
				check(walker.position.is_equal_approx(walker.spot.global_position), "off the spot")
				taken.append(walker.spot)
			if walker.has(VaultPeople.RIDING):
				rides += 1
				var is_under = func(car): return car.node.position.distance_to(walker.position) < 12
				check(world.lift.cars.any(is_under), "a rider has no car")
	check(rides > 50)
	for pose in [Figure.Pose.WALK, Figure.Pose.LIE, Figure.Pose.SIT_EAT, Figure.Pose.OPERATE]:
		check(pose in poses, "nobody is seen to " + Figure.Pose.keys()[pose])
	check(world.lift.cars.size() < 12, "spare cars pile up")


func test_a_sleeper_can_be_picked_in_their_bunk():
	await begin()
	step(scene.time.ticks_per_day() * 0.7)
	step(1)
	var is_abed = func(one): return one.visible and one.pose == Figure.Pose.LIE and one.spot
	var sleepers = world.crowd.walkers.values().filter(is_abed)
	check(sleepers.size() > 5)
	for walker in sleepers:
		equal(world.crowd.dweller_at(world.crowd.point_of(walker.id), 10.0), walker.id)


func test_a_visitor_who_leaves_takes_their_figure_along():
	await begin("standard")
	var id = scene.people.visitors()[0].id
	check(id in world.crowd.walkers)
	scene.people.turn_away(id)
	step(0)
	check(id not in world.crowd.walkers)


func test_rising_numbers_add_up_to_what_a_room_makes():
	await begin("sandbox")
	scene.grid.build("generator", Vector2i(3, 0))
	var seen = {}
	for frame in scene.time.ticks_per_day() / 2:
		step(2)
		for number in at("Takings").numbers:
			seen[number] = number.amount
	var rate = scene.grid.rates_at(Vector2i(3, 0)).power
	var shown = seen.values().reduce(func(sum, amount): return sum + amount, 0)
	check(absf(shown - rate) < rate * 0.06, "%d shown of %d" % [shown, rate])


func test_works_raise_dust_and_light_unless_motion_is_reduced():
	await begin("sandbox")
	var effects = world.effects
	var raised = func(order):
		effects.particles.clear()
		order.call()
		var textures = effects.particles.map(func(particle): return particle.texture)
		return [effects.dust in textures, effects.star in textures]
	equal(raised.call(scene.grid.build.bind("farm", Vector2i(3, 0))), [true, false])
	equal(raised.call(scene.grid.build.bind("farm", Vector2i(2, 0))), [true, true])
	equal(raised.call(scene.grid.upgrade.bind(Vector2i(2, 0))), [false, true])
	step(30)
	equal(effects.particles.size(), 0)

	GameSettings.set_value("reduced_motion", true)
	equal(raised.call(scene.grid.build.bind("generator", Vector2i(5, 0))), [false, false])
	step(1)
	var before = motion_of(room_of("generator"))
	step(3)
	equal(motion_of(room_of("generator")), before)


func test_bedrooms_dim_at_night_and_workplaces_do_not():
	await begin()
	var light = func(kind): return room_of(kind).scene.modulate
	equal(["quarters", "farm"].map(light), [Color.WHITE, Color.WHITE])
	step(scene.time.ticks_per_day() * 0.6)
	check(light.call("quarters").is_equal_approx(RoomView.NIGHT))
	equal(light.call("farm"), Color.WHITE)

extends "res://godot/tests/support/audio_test.gd"
## The sound of incidents, weather and the win.


func hush():
	do_slow_work()
	for voice in Sounds.get_children():
		if voice.bus == "SFX":
			voice.stop()


func look(place):
	at("Camera").load_data({"position": place, "zoom": 2.0})


## The files of the loops that play.
func loops():
	return at("Ambience").get_children().map(
		func(one): return one.stream.resource_path.get_slice("ambience/", 1).get_basename()
	)


## Returns the outbreak's cell.
func start_incident(kind):
	await start()
	rewrite(func(vault): vault.campaign.dangers.threats = [{"kind": kind, "tick": 0}])
	hush()
	while not VaultCampaign.of(scene.grid).incident() and scene.time.date().day < 2:
		scene.time.advance(1)
	scene.clock.speed_level = 0
	return VaultCampaign.of(scene.grid).incident().outbreaks[0].cell


func test_an_incident_is_heard_from_where_it_rages_and_after_a_load():
	var place = Cells.rect_of(await start_incident("fire")).get_center()
	check("incident" in heard())
	var ambience = at("Ambience")
	look(place)
	await until(func(): return ambience.mix.get("incidents/fire", 0.0) > 0.95, "the fire")
	look(place + Vector2(0, 2000))
	await until(func(): return ambience.mix["incidents/fire"] < 0.5, "a fainter fire")

	equal(SaveManager.save_slot(1), "")
	equal(SaveManager.load_slot(1), "")
	await SaveManager.loaded
	scene.clock.speed_level = 0
	await until(func(): return "incidents/fire" in loops(), "the loaded fire")
	rewrite(func(vault): vault.campaign.dangers.incident.outbreaks[0].sealed = true)
	look(place)
	await until(
		func():
			return is_equal_approx(
				at("Ambience").mix["incidents/fire"], at("Ambience").sealed_share
			),
		"a muffled fire"
	)
	rewrite(func(vault): vault.campaign.dangers.incident = null)
	await until(func(): return "incidents/fire" not in loops(), "quiet")


func test_a_raid_is_a_horn_then_blows_on_the_door_while_time_runs():
	await start_incident("raid")
	check("incident/raid" in heard())
	await record(0.6)
	check("incidents/raid" not in loops(), "raiders are heard before they come")
	while VaultCampaign.of(scene.grid).incident().outbreaks[0].hours_to_come > 0:
		scene.time.advance(1)
	scene.clock.speed_level = 1
	await until(func(): return "batter" in heard() and "incidents/raid" in loops(), "a blow")
	scene.clock.speed_level = 0
	await record(1.5)
	hush()
	var quiet_from = Time.get_ticks_msec()
	await until(func(): return "batter" in heard() or Time.get_ticks_msec() > quiet_from + 1500)
	check("batter" not in heard(), "the door is battered in a pause")


func test_storms_and_the_long_winter_take_the_winds_place():
	await start()
	var campaign = VaultCampaign.of(scene.grid)
	look(Vector2(700, 0))
	await until(func(): return "surface" in loops(), "the wind")
	for field in ["storm", "long_winter"]:
		if field == "long_winter":
			var last = {"act": scene.grid.DATA.acts.keys()[-1], "began": scene.time.date().day}
			rewrite(func(vault): vault.campaign.acts = last)
		while not campaign.surface().get(field) and scene.time.date().day < 500:
			rewrite(func(vault): vault.tick += scene.time.ticks_per_day())
		var loop = "weather/" + campaign.surface().get("storm", field)
		await until(func(): return loop in loops() and "surface" not in loops(), loop)
	look(Vector2(700, 2000))
	await until(func(): return "weather/long_winter" not in loops(), "quiet in the depths")


func test_an_id_picks_its_own_file_or_the_default():
	equal(Sounds.stream("sfx/incident", "locusts"), Sounds.stream("sfx/incident"))
	await start()
	at("Ambience")._positions["incidents/locusts"] = Vector2.ZERO
	at("Ambience")._start("incidents/locusts")
	check("incidents/default" in loops())
	for pair in [
		[{"type": "stance_changed", "stance": "hostile"}, "stance/hostile"],
		[{"type": "incident_ended", "verdict": "paid_off"}, "all_clear"],
		[{"type": "weather_turned", "storm": "thunder", "long_winter": false}, "storm/thunder"],
		[{"type": "weather_turned", "season": "summer", "long_winter": false}, "season"],
		[{"type": "weather_turned", "long_winter": true}, "long_winter"],
		[{"type": "sealed", "on": false}, "unseal"],
	]:
		hush()
		at("VaultSounds")._on_happened(pair[0])
		equal(heard(), [pair[1]])


func test_of_tunes_that_come_together_only_the_weightiest_is_heard():
	await start()
	hush()
	for effect in ["objective", "discovery", "trader", "equip"]:
		Sounds.play(effect)
	equal(heard(), ["equip", "discovery"])
	await until(func(): return "discovery" not in heard(), "the tune's end")
	check(Sounds.play("trader"), "a lesser tune is still kept out")


func test_a_hail_of_hits_is_thinned_out():
	await start()
	var count = 0
	# Its clock stands still, so that a slow machine doesn't outlast the respite.
	at("VaultSounds").set_process(false)
	for blow in 3:
		hush()
		await record(0.01)
		at("VaultSounds")._on_happened({"type": "hit"})
		count += heard().count("hit")
	equal(count, 1)


func test_a_win_has_its_piece_and_then_the_vaults_music_is_back():
	await start()
	finish_project(100)
	equal(scene.grid.apply_command(Command.throw_switch()), "")
	check("switch_thrown" in heard())
	equal(Sounds.music, "victory")
	var piece = Sounds.get_children()[-1]
	piece.seek(piece.stream.get_length() - 0.2)
	await until(func(): return Sounds.music == "vault", "the vault's music")


func test_a_raid_with_every_din_at_once_does_not_clip():
	await start_incident("raid")
	while VaultCampaign.of(scene.grid).incident().outbreaks[0].hours_to_come > 0:
		scene.time.advance(1)
	look(Vector2(700, -30))
	await until(func(): return "incidents/raid" in loops(), "the raid")
	var uproar = func():
		for effect in ["door_broken", "batter", "seal", "hit", "spread", "dig", "reinforce"]:
			Sounds.play(effect)
		Sounds.play("storm", 1.0, "thunder")
	hush()
	var peak = await record(2.0, uproar)
	check(peak > 0.2 and peak < 1.0, "the peak is %f" % peak)


func test_the_campaigns_orders_are_heard():
	await start()
	rewrite(
		func(vault):
			vault.stocks.materials = 100000
			vault.campaign.dangers.wear = [[vault.rooms[-1].id, 100]]
	)
	for type in ["service", "reinforce"]:
		hush()
		equal(VaultCampaign.of(scene.grid).order({"type": type}), "")
		check(type in heard(), type + " is not heard")

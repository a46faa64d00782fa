extends "res://godot/tests/support/audio_test.gd"
## The buses, the music, the rooms and the orders.


func slide(volumes):
	for bus in volumes:
		at("SettingsMenu/" + bus).find_children("*", "HSlider", true, false)[0].ratio = volumes[bus]


func test_each_slider_moves_its_own_bus_alone():
	await open(MAIN_MENU)
	await press("List/Settings")
	var effect = Sounds.play.bind("select")
	slide({"Music": 1.0, "Sfx": 0.0})
	check(await record(1.5) > 0.003, "there is no music")
	slide({"Music": 0.0})
	equal(await record(0.4, effect), 0.0)
	slide({"Sfx": 1.0})
	await until(func(): return heard().is_empty())
	equal(await record(0.4), 0.0)
	var loud = await record(0.5, effect)
	slide({"Sfx": 0.5})
	await until(func(): return heard().is_empty())
	var soft = await record(0.5, effect)
	check(loud > 0.01 and absf(soft / loud - 0.5) < 0.02, "%f, then %f" % [loud, soft])

	slide({"Music": 1.0, "Master": 0.0})
	check(await record(0.5) > 0.003, "the master's slider moved the music's bus")
	check(AudioServer.get_bus_peak_volume_left_db(0, 0) < -100.0, "the master is not silent")


func test_a_busy_vault_does_not_clip():
	await start("showcase")
	at("Camera").load_data({"position": Vector2(1100, 150), "zoom": 2.0})
	scene.clock.speed_level = 3
	await until(func(): return at("Ambience").mix.size() == 3)
	var uproar = func():
		scene.grid.demolish(Vector2i(8, 1))
		scene.grid.undo()
		scene.grid.rush(Vector2i(5, 1))
		scene.people.staff()
		Sounds.play("alarm")
	var peak = await record(2.0, uproar)
	check(peak > 0.1 and peak < 1.0, "the peak is %f" % peak)


func test_the_menu_and_the_vault_each_have_a_long_loop():
	for place in [[MAIN_MENU, "menu"], [VAULT, "vault"]]:
		await open(place[0])
		equal(Sounds.music, place[1])
		var piece = Sounds.stream("music/" + place[1])
		check(piece.loop and piece.get_length() >= 120.0)
	for path in files_under("res://godot/audio/ambience", ".ogg"):
		check(load(path).loop, path)


func test_the_ambience_follows_the_camera():
	await start("showcase")
	var loudest = func(): return at("Ambience").mix.find_key(at("Ambience").mix.values().max())
	for view in [[Vector2(960, 150), "generator"], [Vector2(160, 350), "mine"]]:
		at("Camera").load_data({"position": view[0], "zoom": 2.0})
		await until(func(): return loudest.call() == view[1], view[1])
	check("generator" not in at("Ambience").mix)


func test_orders_are_heard():
	await start("sandbox")
	for order in [
		[scene.grid.build.bind("quarters", Vector2i(3, 0)), "build"],
		[scene.grid.build.bind("quarters", Vector2i(2, 0)), "merge"],
		[scene.grid.upgrade.bind(Vector2i(2, 0)), "upgrade"],
		[scene.people.hire.bind(scene.people.visitors()[0].id), "hire"],
		[at("PauseMenu").open, "open"],
	]:
		check(order[1] not in heard())
		order[0].call()
		check(order[1] in heard(), order[1] + " is not heard")


func test_every_effect_that_a_script_names_has_a_file_and_every_file_is_named():
	var named = VaultSounds.EFFECTS.values()
	for path in files_under("res://godot/scripts", ".gd"):
		for line in RegEx.create_from_string("(?:Sounds\\.|\\b_?)play(?:\\.bind)?\\(.*").search_all(
			read(path)
		):
			var words = RegEx.create_from_string('"(\\w+)"').search_all(line.get_string())
			named += words.map(func(word): return word.get_string(1))
	var files = files_under("res://godot/audio/sfx", ".ogg")
	files = files.map(func(path): return path.get_slice("sfx/", 1).get_basename())
	var listed = SoundService.TUNES + VaultSounds.RESPITE.keys()
	equal((named + listed).filter(func(effect): return effect not in files), [])
	equal(files.filter(func(effect): return effect.get_slice("/", 0) not in named), [])

extends "res://godot/tests/support/monkey_test.gd"


func test_monkey_at_large():
	var screens = _screens()
	var is_unvisited = func(file): return _deeds.get(file, 0) < LEAST_DEEDS
	var rounds = starts().size()
	# It plays on while a screen is unvisited, so that a change of luck alone fails nothing.
	for index in rounds * 2:
		if index >= rounds and not screens.any(is_unvisited):
			break
		await play_round(index, DEEDS_A_ROUND)
		if _has_failed():
			return
	for file in screens:
		print("monkey: %5d in %s" % [_deeds.get(file, 0), file])
	equal(screens.filter(is_unvisited), [])
	await _load_every_save(rounds)


func test_monkey_finds_the_way_out_of_the_side_games():
	for device in DeviceService.Device.values():
		await _start_at_terminal()
		await _leave(device)
		for screen in ["report", "ruins"]:
			await _start_exploring(screen)
			await _play(LEAST_DEEDS * 4)
			await _leave(device)
		await _start_exploring("ruins")
		await _leave(device)

extends "res://godot/tests/support/monkey_test.gd"

const DEEDS = 64


func test_monkey_briefly_from_every_start():
	for index in starts().size():
		await play_round(index, DEEDS)
		if _has_failed():
			return


func test_monkey_sees_traps():
	var way_out = WayOut.new(_hands, _eyes, get_tree())
	for device in DeviceService.Device.values():
		await start()
		scene.show_graphs()
		at("Graphs").closed.connect(at("Graphs").open, CONNECT_DEFERRED)
		equal(await way_out.take(device), false)
		at("Graphs").closed.disconnect(at("Graphs").open)
		equal(await way_out.take(device), true)
	await start()
	equal(_trap(), "")
	get_tree().paused = true
	contains(_trap(), "paused with no menu")
	at("PauseMenu").open()
	equal(_trap(), "")
	focus().release_focus()
	contains(_trap(), "PauseMenu is open, but")

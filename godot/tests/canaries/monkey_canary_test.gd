extends "res://godot/tests/support/monkey_test.gd"


func test_monkey_trips_on_a_planted_error():
	await start()
	scene.selection.changed.connect(func(): push_error("planted"))
	await _play(DEEDS_A_ROUND)

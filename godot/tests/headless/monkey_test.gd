extends "res://godot/tests/support/scene_test.gd"
## The monkey has an engine of its own, whose frames are all as long, so that a seed repeats.

const STAGES = preload("res://godot/tests/support/stages.gd")
const OPTIONS = ["--headless", "--fixed-fps", "20"]


func test_random_input_meets_no_error_and_no_dead_end():
	equal(STAGES.run("monkey_at_large", OPTIONS), "")


func test_there_is_a_way_out_of_an_expedition_and_a_cartridge():
	equal(STAGES.run("monkey_finds_the_way_out", OPTIONS), "")


func test_planted_traps_are_found():
	equal(STAGES.run("monkey_sees_traps", OPTIONS), "")


func test_a_planted_error_is_reported_with_the_seed_and_the_last_events():
	var report = STAGES.run("monkey_trips", OPTIONS)
	for part in ["status 1", "ERROR: planted", "GWORLD_MONKEY_SEED=", "vault_scene.gd: button"]:
		contains(report, part)

extends "res://godot/tests/support/scene_test.gd"
## A designer's edits, each in an engine of its own.

const STAGES = preload("res://godot/tests/support/stages.gd")


func test_one_new_entry_gives_a_working_room():
	equal(STAGES.run("new_kind", ["--headless"]), "")


func test_a_mistake_in_the_data_is_shown_with_its_place():
	equal(STAGES.run("data_mistake", ["--headless"]), "")


func test_the_reference_shows_a_new_kind_a_new_trait_and_a_changed_rule():
	equal(STAGES.run("edited_reference", ["--headless"]), "")


func test_a_key_takes_up_edited_data_and_a_mistake_leaves_the_game_running():
	equal(STAGES.run("test_reload", ["--headless"]), "")


func test_a_translation_adds_a_language():
	equal(STAGES.run("new_language", ["--headless"]), "")

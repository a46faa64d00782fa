extends "res://godot/tests/support/scene_test.gd"
## A designer's edits. They get an engine of their own, since a pack can't be taken off `res://`.

const STAGES = preload("res://godot/tests/support/stages.gd")


func test_edited_data():
	equal(STAGES.run("edited_data_test", ["--headless", "--fixed-fps", "60"]), "")

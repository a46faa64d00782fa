extends "res://godot/tests/support/scene_test.gd"
## `project.godot` makes typing warnings errors in source, so loading is the type check.


func test_every_script_compiles():
	for path in files_under("res://godot", ".gd") + files_under("res://scenes", ".gd"):
		check(load(path).can_instantiate(), path)


func test_every_scene_runs_alone():
	for path in files_under("res://scenes", ".tscn"):
		await open(path)
		equal(scene.scene_file_path, path)
		get_tree().paused = false

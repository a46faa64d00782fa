extends "res://godot/tests/support/scene_test.gd"
## The type check. `project.godot` says which folders count as source.


func test_every_script_compiles():
	await make_typing_warnings_errors()
	for folder in ["res://addons", "res://godot/scripts", "res://godot/tools", "res://scenes"]:
		for path in files_under(folder, ".gd"):
			# The autoloads were compiled before the warnings became errors.
			check(load(path).reload(true) == OK, path)
	for path in files_under("res://godot/tests", ".gd"):
		check(load(path).can_instantiate(), path)


func test_every_scene_runs_alone():
	for path in files_under("res://addons", ".tscn") + files_under("res://scenes", ".tscn"):
		await open(path)
		equal(scene.scene_file_path, path)
		get_tree().paused = false

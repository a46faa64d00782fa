extends "res://godot/tests/support/scene_test.gd"
## The type check. `project.godot` says which folders count as source.
##
## It is quick only as the first test of its folder, while few scripts have been compiled.

const Compiler = preload("res://godot/tests/support/compiler.gd")


func test_every_script_compiles_and_every_scene_loads():
	var paths = []
	for folder in ["res://addons", "res://godot/scripts", "res://godot/tools", "res://scenes"]:
		paths += files_under(folder, ".gd")
	# These were compiled before the warnings became errors.
	var early = paths.filter(ResourceLoader.has_cached)
	await make_warnings_errors()
	var kept = [Compiler.compile_classes()]
	for path in early:
		check(load(path).reload(true) == OK, path)
	for path in paths + files_under("res://godot/tests", ".gd"):
		kept.append(load(path))
		check(kept.back().can_instantiate(), path)
	for folder in ["res://addons", "res://mods", "res://scenes"]:
		for path in files_under(folder, ".tscn"):
			check(load(path).can_instantiate(), path)


## `alone_test.gd` runs the game's own scenes.
func test_every_scene_of_the_editors_tools_runs_alone():
	for path in files_under("res://addons", ".tscn"):
		await open(path)
		equal(scene.scene_file_path, path)

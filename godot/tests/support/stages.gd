extends Object
## Runs the tests in `stages/` that match a filter, in another engine with the same `user://`.


## Empty if the run was clean, and otherwise its log.
static func run(stage, options):
	var project = ProjectSettings.globalize_path("res://")
	var arguments = options + ["--path", project, "--audio-driver", "Dummy"]
	if "--headless" not in options:
		arguments += ["--resolution", "1280x720"]
	arguments += ["res://godot/tests/support/runner.tscn", "--", "stages", stage]
	var output = []
	var status = OS.execute(OS.get_executable_path(), arguments, output, true)
	# That engine watches its own time, and this one has stood still meanwhile.
	Engine.get_main_loop().root.get_node("Runner").renew_patience()
	var text = "".join(output)
	var is_fault = func(word): return word in text
	var has_faults = ["FAIL", "ERROR", "at exit"].any(is_fault)
	var has_passed = RegEx.create_from_string("scenes: [1-9]\\d* passed, 0 failed").search(text)
	return "" if status == 0 and has_passed and not has_faults else "status %d\n%s" % [status, text]

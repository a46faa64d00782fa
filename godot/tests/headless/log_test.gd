extends "res://godot/tests/support/scene_test.gd"

const PATH = "user://test.log"


func test_the_log_keeps_everything_but_the_template_s_false_errors():
	write(PATH, "the start\n")
	var file = LogFile.new()
	file.take_over(PATH)
	print("Привет")
	OS.remove_logger(file)
	var none: Array[ScriptBacktrace] = []
	for callable in ["", "Hud::refresh"]:
		var why = "Signal: 'draw', callable: '%s'." % callable
		file._log_error("f", "a.cpp", 1, "code", why, false, Logger.ERROR_TYPE_ERROR, none)
	var kept = "ERROR: Signal: 'draw', callable: 'Hud::refresh'.\n   at: f (a.cpp:1)\n"
	equal(read(PATH), "the start\nПривет\n" + kept)

extends Node
## Runs each `test_*` method of each `*_test.gd` in a folder.
##
## Arguments: FOLDER [FILTER [CLAIMS]]. Engines that are given the same empty directory as CLAIMS
## share the tests: each takes the next that no other has claimed there.

const Compiler = preload("res://godot/tests/support/compiler.gd")

## A test that takes longer than this has hung.
const PATIENCE_SECONDS = 240

var _errors = ErrorCounter.new()
var _errors_before = 0
## By the wall clock: under `--fixed-fps`, a Timer races ahead while a test waits for a thread.
var _deadline = INF
var _quits_by = []
## Otherwise each test would parse the game's scenes again.
var _kept_loaded = []


class ErrorCounter:
	extends Logger

	var count = 0

	func _log_error(_function, _file, _line, _code, _why, _notify, error_type, _backtraces):
		if error_type != ERROR_TYPE_WARNING:
			count += 1


func _ready():
	var home = OS.get_environment("GWORLD_TEST_HOME").replace("\\", "/")
	if not home or not OS.get_user_data_dir().begins_with(home):
		push_error("The tests erase user://. Run them with `cargo xtask test`.")
		get_tree().quit(1)
		return
	OS.add_logger(_errors)
	await get_tree().process_frame
	# The runner outlives the scenes that the tests open.
	get_tree().current_scene = null
	var arguments = OS.get_cmdline_user_args()
	var filter = arguments[1] if arguments.size() > 1 else ""
	var claims = arguments[2] if arguments.size() > 2 else ""
	var tests = _tests_in(arguments[0], filter)
	# The other folders test the loading itself, and the game's own start.
	var plays = arguments[0] in ["headless", "window", "monkey", "long_monkey"]
	if plays or arguments[0] == "stages" and not tests.any(_tests_the_start):
		_kept_loaded.append(Compiler.compile_classes())
	if plays:
		_keep_loaded("res://scenes")
		_keep_loaded("res://godot/art")
	await _run_all(tests, claims)


func _process(_delta):
	if Time.get_ticks_msec() > _deadline:
		_deadline = INF
		push_error("A test has hung.")
		get_tree().quit(1)


func _exit_tree():
	OS.remove_logger(_errors)


## For a long test that is getting somewhere.
func renew_patience(seconds = PATIENCE_SECONDS):
	_deadline = Time.get_ticks_msec() + seconds * 1000


## Whether the engine has logged an error during this test.
func has_logged_errors():
	return _errors.count > _errors_before


func _tests_the_start(test):
	return test.path.ends_with("first_menu_test.gd")


func _keep_loaded(folder):
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			_keep_loaded(folder.path_join(entry))
		elif entry.get_extension() in ["tscn", "tres"]:
			_kept_loaded.append(load(folder.path_join(entry)))


## It reads the files as text, so that a run compiles only the tests that it takes.
func _tests_in(folder, filter):
	var tests = []
	var test_method = RegEx.create_from_string("(?m)^func (test_\\w+)")
	for file in DirAccess.get_files_at("res://godot/tests/" + folder):
		if not file.ends_with("_test.gd"):
			continue
		var path = "res://godot/tests/%s/%s" % [folder, file]
		for found in test_method.search_all(FileAccess.get_file_as_string(path)):
			var title = "%s::%s" % [file.get_basename(), found.get_string(1)]
			if not filter or filter in title:
				tests.append({"path": path, "method": found.get_string(1), "title": title})
	return tests


func _run_all(tests, claims):
	var results = []
	for index in tests.size():
		var claim = DirAccess.make_dir_absolute(claims.path_join(str(index))) if claims else OK
		if claim == ERR_ALREADY_EXISTS:
			continue
		var script = load(tests[index].path)
		_kept_loaded.append(script)
		var began = Time.get_ticks_msec()
		results.append(await _run(script, tests[index].method))
		var verdict = "ok  " if results.back() else "FAIL"
		print("%s %s (%d ms)" % [verdict, tests[index].title, Time.get_ticks_msec() - began])
	print("scenes: %d passed, %d failed" % [results.count(true), results.count(false)])
	if _quits_by:
		renew_patience(20)
		OS.execute("xdotool", _quits_by)
	else:
		get_tree().quit(1 if false in results else 0)


func _run(script, method):
	renew_patience()
	_errors_before = _errors.count
	# So that no test depends on the machine's speed. With 0, a screen gets one piece in a frame.
	Pacer.budget_msec = INF
	var test = script.new()
	add_child(test)
	await test.before_each()
	await test.call(method)
	if test.checks == 0:
		test.check(false, "the test checked nothing")
	var has_passed = test.failures == 0
	_quits_by = test.quits_by
	if not _quits_by:
		await test.after_each()
	test.free()
	return has_passed and not has_logged_errors()

extends Node
## The base of a test: checks, and ways to get about the game.

const MAIN_MENU = "res://scenes/ui/main_menu.tscn"
const VAULT = "res://scenes/game/vault.tscn"
const CAREER = "res://scenes/ruins/career.tscn"
const TERMINAL = "res://scenes/terminal/terminal.tscn"
const CAREER_SAVE = "user://saves/career.json"
const STRICT_WARNINGS = [
	"untyped_declaration",
	"unsafe_property_access",
	"unsafe_method_access",
	"unsafe_cast",
	"unsafe_call_argument",
	"shadowed_variable",
	"shadowed_variable_base_class",
	"shadowed_global_identifier",
	"incompatible_ternary",
]

var checks = 0
var failures = 0
## Arguments for xdotool that must make the game quit by itself, once the test has returned.
var quits_by = []
var scene:
	get:
		return get_tree().current_scene


func before_each():
	Devices.last = DeviceService.Device.MOUSE
	Devices.has_gestures = false
	_remove_mods()
	GameSettings.reset()
	if DisplayServer.get_name() == "headless":
		# Nothing is drawn, and making the glyphs again for each size is most of a resize's cost.
		get_window().oversampling = false
		get_window().size = Vector2i(1280, 720)
	erase("user://saves")
	erase("user://autosaves")
	erase("user://cartridges")
	erase("user://cartridge-data")
	erase("user://settings.cfg")
	GameSettings.open(GameSettingsService.ACTION_LABELS.keys())


func after_each():
	await frames()
	get_tree().unload_current_scene()
	get_tree().paused = false
	SaveManager.end_session()


func _remove_mods():
	if DirAccess.dir_exists_absolute("user://mods") or FileAccess.file_exists("user://mods.json"):
		erase("user://mods")
		erase("user://mods.json")
		GameMods.rescan()
		Mods.apply()


func check(is_true, what = "the check"):
	checks += 1
	if not is_true:
		failures += 1
		var place = get_stack().filter(func(frame): return "/support/" not in frame.source)
		var where = "%s:%d" % [place[0].source, place[0].line] if place else ""
		printerr("FAIL %s: %s" % [where, what])


## Stricter than `==`: 1 is not 1.0, at any depth.
func equal(actual, expected):
	var is_same = typeof(actual) == typeof(expected) and [actual] == [expected]
	check(is_same, "" if is_same else "got %s, not %s" % [var_to_str(actual), var_to_str(expected)])


func contains(text, part):
	check(part in text, "`%s` is not in `%s`" % [part, text])


func frames(count = 2):
	for frame in count:
		await get_tree().process_frame


## Waits for something that must happen. The limit only keeps a failure from hanging.
func until(condition, what = "the awaited state"):
	var deadline = Time.get_ticks_msec() + 20000
	var long_wait = Engine.get_process_frames() + 60
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
		# By now it is a thread that is awaited, and frames of a fixed length would only hog its core.
		if Engine.get_process_frames() > long_wait:
			OS.delay_msec(2)
	check(condition.call(), what + " never came")


## A vault opens with time stopped, so that a test decides when it passes.
func open(path):
	get_tree().change_scene_to_file(path)
	await get_tree().scene_changed
	# Naming the scenes' classes would compile the whole game for every test.
	if path == VAULT:
		scene.clock.speed_level = 0
	elif path == MAIN_MENU and not scene.is_complete():
		await until(scene.is_complete, "the rest of the menu")
	await frames()


func load_slot(slot):
	var code = SaveManager.load_slot(slot)
	equal(code, "")
	if not code:
		equal(await SaveManager.loaded, slot)
		await frames()


## Finds a node by the names of it and of some of its ancestors. A visible one comes first.
func at(path):
	if path is Node:
		return path
	var node = scene
	for part in path.split("/"):
		var found = node.find_children(part, "", true, false)
		var visible = found.filter(func(one): return one is CanvasItem and one.is_visible_in_tree())
		# A room's prop may share a button's name.
		node = (visible.filter(func(one): return one is Control) + visible + found)[0]
	return node


func shown(path):
	return at(path).is_visible_in_tree()


## Turns the bottom bar to a tab that has `path`, if that is a kind's button.
func turn_to(path):
	var kind = path.trim_prefix("Kinds/") if path is String and path.begins_with("Kinds/") else ""
	if kind and kind in scene.grid.KINDS and kind not in at("Toolbar").tab.kinds:
		await press(at("Toolbar").tab_of(kind))


func press(path):
	await turn_to(path)
	check(shown(path) and not at(path).disabled, "%s cannot be pressed" % path)
	at(path).pressed.emit()
	await frames()


## Only for the test, so that a draft or someone else's untyped script still runs in the game.
func make_warnings_errors():
	for warning in STRICT_WARNINGS:
		ProjectSettings.set_setting("debug/gdscript/warnings/" + warning, 2)
	await frames()


func slot_path(slot):
	return "user://saves/slot_%d.json" % slot


func read(path):
	return FileAccess.get_file_as_string(path)


func write(path, text):
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func edit(path, from, to):
	contains(read(path), from)
	write(path, read(path).replace(from, to))


func erase(path):
	if DirAccess.dir_exists_absolute(path):
		var folder = DirAccess.open(path)
		folder.include_hidden = true
		for entry in folder.get_files() + folder.get_directories():
			erase(path.path_join(entry))
	DirAccess.remove_absolute(path)


func files_under(folder, suffix):
	var found = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(suffix):
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		found += files_under(folder.path_join(inner), suffix)
	return found

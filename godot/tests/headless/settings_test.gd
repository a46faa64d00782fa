extends "res://godot/tests/support/scene_test.gd"

const FILE = "user://settings.cfg"


func reopen():
	GameSettings.open(GameSettingsService.ACTION_LABELS.keys())


func volumes():
	var of_bus = func(bus): return AudioServer.get_bus_volume_linear(AudioServer.get_bus_index(bus))
	return ["Master", "Music", "SFX"].map(of_bus).map(func(volume): return roundi(volume * 100))


func keys_of(action):
	return InputMap.action_get_events(action).map(func(event): return event.physical_keycode)


func test_each_slider_moves_its_own_bus_and_is_kept():
	await open(MAIN_MENU)
	at("Music/Slider").value = 25
	equal(volumes(), [100, 25, 100])
	at("Sfx/Slider").value = 0
	at("Master/Slider").value = 80
	equal(volumes(), [80, 25, 0])
	var file = ConfigFile.new()
	equal(file.load(FILE), OK)
	equal(
		["master", "music", "sfx"].map(func(key): return file.get_value("audio", key)),
		[0.8, 0.25, 0.0]
	)


func test_a_typed_file_applies_and_a_bad_value_is_named_on_the_screen():
	write(FILE, "\ufeff[Audio]\r\n Master = '0,5'\r\nmusic=Object(Node)\r\n[video]\r\nframe_cap=75")
	reopen()
	equal([volumes(), Engine.max_fps], [[50, 100, 100], 75])
	await open(MAIN_MENU)
	await press("Settings")
	check(shown("Rejected"))
	contains(at("Rejected").text, "audio/music")
	equal(at("FrameCap").text, "75")


func test_a_rebind_changes_one_key_is_kept_and_can_be_reset():
	equal(GameSettings.bind_key("move_left", 0, KEY_J), "")
	var saved = read(FILE)
	GameSettings.reset_keys()
	equal(keys_of("move_left"), [KEY_A, KEY_LEFT])
	write(FILE, saved)
	reopen()
	equal([keys_of("move_left"), keys_of("move_right")], [[KEY_J, KEY_LEFT], [KEY_D, KEY_RIGHT]])


func test_every_key_is_written_by_godot_s_own_name_for_it():
	var codes = range(256) + range(KEY_SPECIAL, KEY_SPECIAL + 256)
	for code in codes.filter(func(code): return SettingsService.is_bindable(code)):
		GameSettings.bind_key("interact", 0, code)
		# The file is the same on every system, and on macOS Godot calls this key Option.
		var named = "Alt" if code == KEY_ALT else OS.get_keycode_string(code)
		contains(read(FILE), 'interact="%s, ' % named)


func test_a_bad_value_from_a_script_is_refused():
	equal(GameSettings.set_value("music", 2.0), "bad_value")
	equal(GameSettings.set_value("bass", 1.0), "unknown_setting")
	equal(GameSettings.bind_key("pause", 0, KEY_VOLUMEUP), "bad_value")
	check(not FileAccess.file_exists(FILE))


func test_an_unconfirmed_window_goes_back_and_is_never_written():
	await open(MAIN_MENU)
	await press("Settings")
	at("SettingsMenu").trial_seconds = 1
	at("WindowMode").item_selected.emit(1)
	equal(GameSettings.get_value("window_mode"), "fullscreen")
	await until(func(): return not shown("Dialog"))
	equal(GameSettings.get_value("window_mode"), "windowed")
	check(not FileAccess.file_exists(FILE))


func test_a_failed_write_is_shown():
	DirAccess.make_dir_absolute(FILE)
	await open(MAIN_MENU)
	await press("Settings")
	at("VSync").button_pressed = false
	contains(at("Dialog/Detail").text, "settings.cfg")


func test_the_menu_and_the_pause_share_their_screens():
	for path in [MAIN_MENU, VAULT]:
		await open(path)
		equal(at("SettingsMenu").scene_file_path, "res://scenes/ui/settings_menu.tscn")
		equal(at("SaveMenu").scene_file_path, "res://scenes/ui/save_menu.tscn")

extends "res://godot/tests/support/tour_test.gd"

const Proofreader = preload("res://godot/tests/support/proofreader.gd")

var _proofreader = Proofreader.new()


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)


func faults():
	await frames(4)
	return _proofreader.faults(get_tree().root, GameSettings.get_value("language"))


func proofread(language):
	GameSettings.set_value("language", language)
	var found = {}
	var scales = [1.0, 1.5]
	var look = func(place):
		for scale in scales:
			if scale != GameSettings.get_value("ui_scale"):
				GameSettings.try_value("ui_scale", scale)
			for fault in await faults():
				found.get_or_add(fault, [place, scale])
		# So the screens open at each scale in turn, and half of the rescaling is spared.
		scales.reverse()
	await tour(look)
	equal(found, {})


func finds(sort, node):
	var found = await faults()
	contains(str(found), sort + " " + node)


func test_russian_everywhere_at_the_usual_and_the_largest_scale():
	await proofread("ru")


func test_english_everywhere_at_the_usual_and_the_largest_scale():
	await proofread("en")


func test_a_planted_untranslated_text_is_found():
	await open(MAIN_MENU)
	at("Quit").tooltip_text = "Not in the catalogue"
	await finds("untranslated in", "Quit")
	GameSettings.set_value("language", "en")
	equal(await faults(), [])
	at("Tagline").text = "Привет"
	await finds("untranslated in", "Tagline")
	at("Tagline").text = "☃"
	await finds("no glyph in", "Tagline")


func test_the_focus_brings_a_name_and_a_nameless_control_is_found():
	await open(MAIN_MENU)
	await press("Settings")
	at("VSync").grab_focus()
	equal(at("VSync").accessibility_name, tr(at("VSyncLabel").text))
	at("SettingsMenu/Back").text = "<"
	await finds("no name for a screen reader in", str(at("SettingsMenu/Back").get_path()))
	at("SettingsMenu/Back").accessibility_name = "Not in the catalogue"
	await finds("untranslated in", "Back")


func test_a_planted_overflow_is_found_in_each_sort_of_control():
	var long = "очень длинно ".repeat(20)
	await start()
	await caught_up()
	scene.selection.select_door()
	at("Card/Title").text = long
	await finds("cut in", "Title")
	scene.selection.clear()
	at("Kinds/farm/Price").text = "очень длинно"
	await finds("spilt from", "Price")
	at("Kinds/farm/Price").text = ""
	scene.show_roster()
	at("Roster/Table").set_column_title(4, long)
	await finds("cut in", "Table")
	await open(MAIN_MENU)
	await press("Settings")
	at("SettingsMenu/Tabs").set_tab_title(1, long.left(60))
	await finds("cut in", "Tabs")
	await press("SettingsMenu/Back")
	at("Quit").clip_text = true
	at("Quit").text = long
	await finds("cut in", "Quit")

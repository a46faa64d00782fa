extends "res://godot/tests/support/pad_test.gd"
## The bottom bar's tabs.

var bar:
	get:
		return scene.hud.toolbar


func push(code, has_shift = false):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.physical_keycode = code
		event.shift_pressed = has_shift
		event.pressed = is_down
		get_viewport().push_input(event)
	await frames()


## Where each kind's button is, tab by tab.
func places():
	var found = []
	for tab in bar.tabs:
		await press(tab)
		found.append(tab.kinds.map(func(kind): return bar.button_of(kind).get_global_rect()))
	return found


func test_every_kind_is_named_and_within_reach_and_keeps_its_place_when_unlocked():
	await start()
	for kind in ["quarters", "generator", "water", "farm", "workshop"]:
		check(shown("Kinds/" + kind), kind)
	await turn_to("Kinds/ventilation")
	contains(at("Kinds/ventilation/Price").text, "с акта")
	var before = await places()
	await start("sandbox")
	equal(await places(), before)
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		for tab in bar.tabs:
			await press(tab)
			check(at("Kinds").size.x <= at("Shelf").size.x, tab.name)
		for kind in scene.grid.KINDS:
			equal(bar.button_of(kind).text, scene.grid.KINDS[kind].name[language])
	await press("Kinds/hydroponics")
	equal(scene.selection.tool, "hydroponics")


func test_a_new_kind_marks_its_tab_until_it_has_been_seen():
	await start()
	check(not shown("Categories/climate/New"))
	scene.grid.happened.emit({"type": "unlocked", "kind": "heater"})
	await press("Categories/living")
	check(shown("Categories/climate/New") and not shown("Categories/living/New"))
	await press("Categories/climate")
	check(shown("Kinds/heater/New"))
	await press("Categories/living")
	check(not shown("Categories/climate/New"))


func test_keys_and_the_pad_reach_every_tab():
	await start("sandbox")
	await push(KEY_4)
	equal(scene.selection.tool, "farm")
	await push(KEY_T, true)
	await push(KEY_1)
	equal([bar.tab.name, scene.selection.tool], [bar.tabs[-1].name, bar.tabs[-1].kinds[0]])
	await push(KEY_T)
	await pad("B")
	var met = []
	for kind in scene.grid.KINDS:
		await pad("RB")
		met.append(scene.selection.tool)
		check(shown(bar.button_of(met[-1])))
	check(scene.grid.KINDS.keys().all(met.has))
	await pad("RB RB RB")
	equal(scene.selection.tool, met[0])

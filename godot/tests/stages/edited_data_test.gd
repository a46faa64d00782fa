extends "res://godot/tests/support/scene_test.gd"
## A pack laid over `res://` stands in for an edit, so that the checkout is untouched.

const ROOMS = "res://godot/data/rooms.json"
const TRAITS = "res://godot/data/traits.json"
const RULES = "res://godot/data/rules.json"
const ENTRY = '{\n"test_room": {"name": {"ru": "Баня", "en": "Sauna"}, "rates": {"water": -3}},'

var _originals = {}


func before_each():
	super()
	for path in [ROOMS, TRAITS, RULES]:
		_originals[path] = read(path)


func after_each():
	await super()
	lay_over(_originals)


func add_kind(entry):
	lay_over({ROOMS: entry + read(ROOMS).trim_prefix("{")})


func lay_over(texts):
	var packer = PCKPacker.new()
	# A pack that has been laid over is still read, so each has a name of its own.
	var pack = "user://edit_%d.pck" % Time.get_ticks_usec()
	packer.pck_start(pack)
	for path in texts:
		write("user://" + path.get_file(), texts[path])
		packer.add_file(path, "user://" + path.get_file())
	packer.flush()
	check(ProjectSettings.load_resource_pack(pack))


func page(id):
	at("Reference").turn_to(id)
	var labels = at("Article").find_children("*", "Label", true, false)
	return "|".join(labels.map(func(label): return label.text))


func test_new_kind():
	add_kind(ENTRY)
	await open(VAULT)
	await turn_to("Kinds/test_room")
	equal(
		[at("Kinds/test_room").tooltip_text, at("Kinds/test_room").picture],
		["Баня", Looks.DEFAULT_ICON]
	)
	await press("Kinds/test_room")
	equal(scene.grid.build(scene.selection.tool, Vector2i(3, 0)), "")
	await until(scene.hud.is_fresh)
	contains(at("Totals/water/Rate").text, "−3/дн")
	SaveManager.save_slot(1)
	await load_slot(1)
	equal(scene.grid.rooms()[0].kind, "test_room")


func test_data_mistake():
	await open(VAULT)
	add_kind(ENTRY.replace("water", "no_such"))
	equal(SaveManager.save_slot(1), "")
	equal(SaveManager.load_slot(1), "bad_data")
	await open(MAIN_MENU)
	contains(at("Dialog/Detail").text, "rooms.json:2:74: kind `test_room`, field `rates.no_such`")
	check(at("NewGame").disabled and at("Continue").disabled)


func test_edited_reference():
	var quirk = '{"test_trait": {"name": {"ru": "[b]Упрямство", "en": "Stubborn"}, "effort": 37},'
	var rules = RegEx.create_from_string('"down_hours": \\d+').sub(read(RULES), '"down_hours": 19')
	lay_over(
		{
			ROOMS: ENTRY + read(ROOMS).trim_prefix("{"),
			TRAITS: quirk + read(TRAITS).trim_prefix("{"),
			RULES: rules,
		}
	)
	await open(MAIN_MENU)
	await press("ShowReference")
	contains(page("rooms/test_room"), "Вода|−3 в день")
	check(shown("Preview"))
	contains(page("resources/water"), "Баня|−3 в день")
	contains(page("traits"), "[b]Упрямство|Отдача|+37%")
	contains(page("rules/rush"), "Простой|19 ч")


func press_reload():
	var key = InputEventKey.new()
	key.physical_keycode = KEY_F5
	key.pressed = true
	get_viewport().push_input(key)
	await frames(3)


func notice():
	return at("Notice").find_children("*", "Label")[0].text


func test_reload():
	var rooms = read(ROOMS)
	await open(VAULT)
	scene.grid.build("farm", Vector2i(3, 0))
	at("Camera").load_data({"position": Vector2(300, 200), "zoom": 2})
	var first = scene
	for case in [[rooms + "}", "rooms.json:"], [rooms.replace('"farm"', '"ranch"'), "`farm`"]]:
		lay_over({ROOMS: case[0]})
		await press_reload()
		check(scene == first)
		contains(notice(), case[1])

	var state = scene.grid.rooms()
	var playtime = SaveManager.playtime
	var food = '"food": %d' % scene.grid.KINDS.farm.rates.food
	lay_over({ROOMS: ENTRY + rooms.replace(food, '"food": 777').trim_prefix("{")})
	await press_reload()
	equal([scene.grid.rooms(), scene.grid.KINDS.farm.rates.food], [state, 777])
	equal([notice(), at("Camera").position], ["Данные перезагружены.", Vector2(300, 200)])
	await turn_to("Kinds/test_room")
	check(at("Kinds/test_room") and SaveManager.playtime >= playtime)
	check(SaveManager.has_unsaved_progress())


func test_new_language():
	var german = Translation.new()
	german.locale = "de"
	german.add_message(Phrases.OWN_NAME, "Deutsch")
	german.add_message("New game", "Neues Spiel")
	TranslationServer.add_translation(german)
	GameSettings.open(GameSettingsService.ACTION_LABELS.keys())
	add_kind(ENTRY.replace('"en"', '"de": "Dampfbad", "en"'))
	await open(MAIN_MENU)
	equal(["ru", "en", "de"].map(func(id): return at(id).text), ["Русский", "English", "Deutsch"])
	await press("Languages/de")
	contains(read("user://settings.cfg"), 'language="de"')
	equal([tr("New game"), tr("Quit")], ["Neues Spiel", "Quit"])
	var grid = VaultGrid.new()
	equal([Names.kind(grid, "test_room"), Names.kind(grid, "farm")], ["Dampfbad", "Farm"])
	TranslationServer.remove_translation(german)


func test_a_line_that_has_lost_its_placeholder_is_shown_in_english():
	var path = "res://godot/locale/ru.po"
	_originals[path] = read(path)
	lay_over({path: read(path).replace('msgstr "Версия %s"', 'msgstr "Версия"')})
	ModTranslations.erase_broken_lines()
	equal([tr("Version %s"), tr("Back")], ["Version %s", "Назад"])
	TranslationServer.find_translations("ru", true)[0].add_message("Version %s", "Версия %s")

extends "res://godot/tests/support/finger_test.gd"
## A name that a player typed is shown as typed, whatever it looks like.

const Proofreader = preload("res://godot/tests/support/proofreader.gd")

## The vault's name, and every dweller's. What is left of one that was mangled still has the mark.
const MARK = "¤"
const MARKUP = ["=¤[b]%sA%d[/b]{0}{name}&amp;\"'\\n\\¤", "=¤[i]{name}Я%d%%%s{0}[lb]&'\"\\t\\¤"]
const MESSAGE_IDS = ["New game", "Settings"]
## Where the tour must meet them, as a place and the end of a control's path.
const SIGHTS = [
	["main menu", "Latest"],
	["saves", "Vault"],
	["autosaves", "Vaults"],
	["dialog of DeleteAutosaves", "Text"],
	["vault", "Day"],
	["focus tip", "Tip"],
	["door", "Heading/Name"],
	["dweller", "Heading/Name"],
	["room farm", "Label"],
	["close ones", "Label"],
	["news of befriended", "News"],
	["news of died", "Toll"],
	["Roster", "Table"],
	["Choices", "Table"],
	["Choices", "Title"],
	["defeat", "Story"],
	["fire", "Label"],
	["decision", "Text"],
	["decision", "Name"],
	["ending", "Founders"],
	["ending", "Date"],
]

## They make a message id of each name, so that a name that is translated is mangled too.
var _traps = []
var _proofreader = Proofreader.new()


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)
	reads_every_page = false
	for language in ["ru", "en"]:
		var trap = Translation.new()
		trap.locale = language
		for one in MARKUP:
			trap.add_message(one, MARK + " translated")
		TranslationServer.add_translation(trap)
		_traps.append(trap)


func after_each():
	_traps.map(TranslationServer.remove_translation)
	await super()


func start(scenario = "standard", _vault_name = ""):
	await super(scenario, MARKUP[0])
	name_everybody()


func start_in_trouble(_vault_name = "", scenario = "deep"):
	await super("", scenario)
	name_everybody()


func name_everybody():
	rewrite(
		func(vault):
			for person in vault.dwellers + vault.door.visitors.map(func(one): return one.person):
				person.name = {"ru": MARKUP[1], "en": MARKUP[1]}
	)


## The paths of the controls that show a whole name, and the texts that have a mangled one.
func read_names():
	await frames(3)
	var found = {"paths": [], "mangled": []}
	for control in get_tree().root.find_children("*", "Control", true, false):
		if control.is_visible_in_tree():
			var text = "\n".join(_proofreader.texts_of(control))
			for one in MARKUP:
				if one in text:
					found.paths.append(path_of(control))
				text = text.replace(one, "")
			if MARK in text:
				found.mangled.append(text)
	return found


## Without the names that the engine makes up, which differ from run to run.
func path_of(control):
	var parts = Array(str(control.get_path()).split("/"))
	return "/".join(parts.filter(func(part): return "@" not in part)).trim_suffix("/NewsLine")


func tour_people(look):
	await start("deep")
	var ids = scene.people.dwellers().map(func(dweller): return dweller.id)
	for type in NewsText.ABOUT_PEOPLE.keys() + ["learnt", "died"]:
		var event = {"type": type, "dweller": ids[0], "skill": scene.grid.DATA.skills.keys()[0]}
		event.name = scene.people.dweller(ids[0]).name
		if NewsText.ABOUT_PEOPLE.get(type, "").count("%s") == 2:
			event.other = ids[1]
		at("Catastrophe" if type == "died" else "News")._on_happened(event)
		do_slow_work()
		await look.call("news of " + type)
	rewrite(func(vault): vault.dwellers[0].parents = [ids[1]])
	scene.selection.select_dweller(ids[0])
	await look.call("close ones")
	Devices.last = DeviceService.Device.KEYS
	at("TopBar/Day").focus_mode = Control.FOCUS_ALL
	at("TopBar/Day").grab_focus()
	await look.call("focus tip")
	SaveManager.autosave()
	await open(MAIN_MENU)
	await look.call("main menu")


## `also` is awaited at each stop of the tour, so that another check needs no tour of its own.
func check_names(language, also = func(_place): pass):
	GameSettings.set_value("language", language)
	var seen = []
	var look = func(place):
		var found = await read_names()
		equal([place, found.mangled], [place, []])
		for path in found.paths:
			seen.append([place, path])
	var look_twice = func(place):
		await look.call(place)
		await also.call(place)
	await tour(look_twice)
	await tour_people(look)
	for sight in SIGHTS:
		var is_it = func(at): return at[0] == sight[0] and at[1].ends_with(sight[1])
		check(seen.any(is_it), "no name in %s" % [sight])


func test_names_stay_plain_in_russian_and_the_d_pad_reaches_everything_on_every_screen():
	await check_names("ru", check_reach)


func test_names_stay_plain_in_english_and_a_finger_can_hit_everything_on_every_screen():
	await check_names("en", check_targets)


func test_a_name_is_kept_as_typed():
	check(MESSAGE_IDS.all(func(id): return tr(id) != id), "these are message ids no longer")
	for names in [MARKUP, MESSAGE_IDS]:
		await open(MAIN_MENU)
		await press("NewGame")
		at("VaultName").text = names[0]
		at("NewGameMenu/Seed").text = "1"
		await press("NewGameMenu/Start")
		await press("Opening/Skip")
		var id = scene.people.dwellers()[0].id
		scene.selection.select_dweller(id)
		await press("Card/Rename")
		focus().text = names[1]
		focus().release_focus()
		await frames()
		equal(SaveManager.save_slot(1), "")
		await load_slot(1)
		equal(
			[scene.grid.about(), scene.people.dweller(id)].map(
				func(one): return Phrases.local(one.name)
			),
			names
		)


func test_a_planted_translation_of_a_name_is_found():
	for language in ["ru", "en"]:
		GameSettings.set_value("language", language)
		await start()
		scene.show_roster()
		equal((await read_names()).mangled, [])
		at("Roster/Table").auto_translate_mode = Node.AUTO_TRANSLATE_MODE_ALWAYS
		equal((await read_names()).mangled.size(), 1)


func test_planted_formatting_and_markup_are_found():
	await start()
	var hint = at("Hint")
	for plant in [hint.add_text.bind(MARKUP[0].format(["x"])), hint.append_text.bind(MARKUP[0])]:
		equal((await read_names()).mangled, [])
		plant.call()
		equal((await read_names()).mangled.size(), 1)
		hint.clear()

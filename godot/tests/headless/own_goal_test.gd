extends "res://godot/tests/support/game_test.gd"
## A scenario with its own goal on the screens, and the theme's accent.

const MOD = "user://mods/brine/"
const SCENARIOS = """{"brine": {
	"like": "standard", "name": {"en": "Brine", "ru": "Рассол"},
	"description": {"en": "Boil it down.", "ru": "Выпарить досуха."},
	"win": {"stock.brine": 50}, "lose": {"day": 2},
	"stocks": {"brine": 20}, "perks": {"mood": 1},
	"founders": [{"name": {"en": "Asya", "ru": "Ася"}, "sex": "female"}]
}}"""
const RESOURCES = """{"brine": {
	"name": {"en": "Brine", "ru": "Рапа"}, "color": "#ffffff", "limit": 100, "scenarios": ["brine"]
}}"""


func after_each():
	await super()
	if DirAccess.dir_exists_absolute(MOD):
		erase(MOD.get_base_dir().get_base_dir())
		GameMods.rescan()


func test_the_goal_takes_the_spires_place_and_is_missed_and_then_reached():
	write(MOD + "mod.json", '{"name": {"en": "Brine"}, "version": "1"}')
	write(MOD + "data/scenarios.json", SCENARIOS)
	write(MOD + "data/resources.json", RESOURCES)
	GameMods.rescan()
	equal(GameMods.list()[0].mistakes, [])
	await start("brine")
	equal(at("TopBar/Terms/Title").text, "Рапа 20/50")
	contains(at("TopBar/Terms/Status").text, "До 2-го дня")
	equal([shown("TopBar/Act"), shown("Spire"), shown("Totals/brine")], [false, false, true])
	var captions = " ".join(Shots.opening(scene.grid).map(func(shot): return shot.caption))
	contains(captions, "Цель: рапа в запасе — не меньше 50.")
	check("Шпил" not in captions, captions)
	var kinds = KindText.in_play(scene.grid)
	equal(["farm", "winch", "bunkhouse"].filter(kinds.keys().has), ["farm"])
	var articles = AimsChapter.new(scene.grid).articles()
	equal(articles.map(func(article): return article.id), ["campaign/goal"])
	scene.show_headquarters("goals")
	check("project" not in scene.headquarters.page_ids())
	labelled("Campaign", "Поражение: цель не достигнута до 2-го дня.")
	scene.headquarters.turn_to("weather")
	labelled("Campaign", "На всю игру")
	scene.headquarters.close()

	var young = scene.grid.to_json()
	scene.time.advance(scene.time.ticks_per_day())
	equal([shown("Defeat"), at("Defeat/Title").text], [true, "Цель не достигнута"])
	contains(at("Defeat/Story").text, "Рапа в запасе  20/50")
	at("Defeat").close()

	scene.grid.load_json(young)
	rewrite(func(vault): vault.stocks.brine = vault.stocks.brine * 3)
	scene.time.advance(scene.time.ticks_per_day() / 24)
	equal(at("Finale/Caption").text, "Цель достигнута")
	at("Finale").skip()
	equal(at("Ending/Title").text, "Рассол")
	check(at("Ending/Picture").texture != Looks.DEFAULT_ICON)


func test_every_measure_reads_as_a_condition():
	var grid = VaultGrid.new()
	var say = func(measure, least, most = null):
		var fields = {"measure": measure, "least": least, "value": 0}
		if most != null:
			fields.most = most
		return TermsText.condition(grid, NeedReport.new(fields))
	equal(say.call("day", 30), "Продержаться до 30-го дня")
	equal(say.call("day", 1, 20), "Не позже 20-го дня")
	equal(say.call("deaths", 0, 2), "Погибшие — не больше 2")
	equal(say.call("best_standing", 0, 20), "Отношения с лучшим из соседей — от 0 до 20")
	equal(say.call("project", 0, 0), "Большой стройки нет")
	var schema = read("res://addons/vault_designer/generated/data/scenarios.schema.json")
	var plain = RegEx.create_from_string("<Measure>([^(]+)\\|").search(schema).get_string(1)
	var data = grid.DATA
	var named = ["stock.food", "cover.food", "cells.farm", "answered.a.b", "season.winter"]
	for what in ["standing", "lead", "pact", "strength"]:
		named.append(what + "." + data.factions.keys()[0])
	named.append("discovered." + data.discoveries.keys()[0])
	named.append("explored." + data.expeditions.places.keys()[0])
	named.append("law." + data.charter.laws.keys()[0])
	var latin = RegEx.create_from_string("[a-z%]")
	for measure in Array(plain.replace("\\", "").split("|")) + named:
		for text in [say.call(measure, 1), say.call(measure, 0, 0)]:
			check(not latin.search(text), text)


func test_the_accent_is_one_setting():
	var theme = ResourceLoader.load(GameTheme.PATH, "", ResourceLoader.CACHE_MODE_IGNORE)
	var text = theme.get_color("font_color", "Label")
	var accents = func():
		var colors = theme._slots().values()
		return colors.filter(func(one): return one.to_html(false) == theme.accent.to_html(false))
	var opacities = accents.call().map(func(one): return one.a)
	check(opacities.size() > 30)
	# A drag in the colour picker may pass through a colour that the theme already has.
	theme.accent = text
	theme.accent = Color.DEEP_PINK
	equal(accents.call().map(func(one): return one.a), opacities)
	equal(theme.get_color("font_color", "TitleLabel"), Color.DEEP_PINK)
	equal(theme.get_color("font_color", "Label"), text)
	var fill = theme.get_stylebox("pressed", "Button").bg_color
	check(fill.r > fill.g and fill.v < 0.4, "a pressed button is filled with dark pink")
	var literals = [GameTheme.accent_color().to_html(false), "0.180392, 0.901961"]
	for path in files_under("res://godot/scripts", ".gd") + files_under("res://scenes", ".tscn"):
		check(not literals.any(read(path).contains), path + " has its own copy of the accent")

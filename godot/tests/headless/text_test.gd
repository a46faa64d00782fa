extends "res://godot/tests/support/game_test.gd"

const QUOTED = '"((?:[^"\\\\]|\\\\.)+)"'


func matches(pattern, paths):
	var found = []
	for path in paths:
		for hit in RegEx.create_from_string(pattern).search_all(read(path)):
			found.append(hit.get_string(1))
	return found


func messages_in_use():
	var used = matches(
		"(?:tr|tr_n|Tr\\.text|Tr\\.plural)\\(\\s*" + QUOTED,
		files_under("res://godot/scripts", ".gd")
	)
	var scenes = files_under("res://scenes", ".tscn")
	var property = "(?m)^((?:tooltip_|placeholder_)?text|accessibility_name|tab_\\d/title) = "
	var pattern = RegEx.create_from_string(property + QUOTED)
	for node in "".join(scenes.map(read)).split("\n[node "):
		for hit in pattern.search_all(node):
			# Such as a key's cap, which is the same in every language.
			var is_literal = hit.get_string(1) == "text" and "\nauto_translate_mode = 2" in node
			used += [] if is_literal else [hit.get_string(2)]
	used += matches('name="(\\w+)" type="ScrollContainer" parent="[^"]*Tabs"', scenes)
	for table in [
		GameSettingsService.ACTION_LABELS,
		Phrases.REFUSALS,
		Phrases.FAILURES,
		Phrases.KEY_NAMES,
		SettingsMenu.WINDOW_MODES,
		SettingsMenu.REACTIONS,
		SetAsideScreen.HEADINGS,
		SaveText.STATES,
		AlertText.TITLES,
		NewsText.VERDICTS,
		CampaignText.DENIALS,
		CampaignText.MEASURES,
		CampaignText.STANCES,
		ChronicleText.OUTCOMES,
		ChronicleText.STATES,
		EndingScreen.DEEDS,
		ExpeditionText.NUMBERS,
		ExpeditionText.OUTCOMES,
		ExpeditionText.RETURNS,
		Explanation.NAMED_TERMS,
		Explanation.TERMS,
		ItemText.SLOTS,
		NewsText.ABOUT_PEOPLE,
		NewsText.PLAIN,
		KindText.SEATS,
		PeopleText.DOING,
		PeopleText.GOING,
		PeopleText.TRAIT_EFFECTS,
		Roster.FILTERS,
		SetupText.ABOUT_DIALS,
		SetupText.DIALS,
		TermsText.SUBJECTS,
		TieText.NAMES,
	]:
		used.append_array(table.values())
	used += KindText.EFFECTS.values().map(func(parts): return parts[0])
	used += KeyBindings.HEADINGS.slice(1)
	used += NewGameMenu.NAMES + [Phrases.OWN_NAME]
	return used.filter(func(message): return message != "G-WORLD")


func test_the_russian_catalogue_has_exactly_the_messages_in_use():
	var translated = matches("msgid " + QUOTED, ["res://godot/locale/ru.po"])
	var used = messages_in_use()
	equal(used.filter(func(message): return message not in translated), [])
	equal(translated.filter(func(message): return message not in used), [])
	equal(used.filter(func(message): return tr(message) == message), [])


func test_russian_plurals():
	var form = func(count): return tr_n("%d dweller", "%d dwellers", count).get_slice(" ", 1)
	equal([1, 2, 5, 11, 21].map(form), ["житель", "жителя", "жителей", "жителей", "житель"])


func test_numbers_are_written_as_each_language_writes_them():
	var numbers = [0, -0.004, 0.25, -2.5, 10.0, 99.6, 1200]
	equal(numbers.map(Phrases.signed), ["0", "0", "+0,25", "−2,5", "+10", "+100", "+1200"])
	GameSettings.set_value("language", "en")
	equal([Phrases.number(2.5), Phrases.hours(0.2), Phrases.hours(50)], ["2.5", "1 h", "2 d"])


func test_the_language_changes_without_a_restart():
	await start()
	var texts = func(): return [at("Kinds/farm").text, at("Demolish").tooltip_text, tr("Menu")]
	equal(texts.call(), [scene.grid.KINDS.farm.name.ru, "Снос (X)", "Меню"])
	GameSettings.set_value("language", "en")
	equal(texts.call(), [scene.grid.KINDS.farm.name.en, "Demolish (X)", "Menu"])


func test_the_language_decides_a_name_s_case_and_which_wording_stands_in():
	var seen = []
	var text = {"en": "Cave", "ru": "Пещера", "de": "Höhle", "pt": "Gruta", "pt_BR": "Caverna"}
	for locale in ["de_AT", "pt_BR", "pt_PT", "fr", "ru"]:
		TranslationServer.set_locale(locale)
		seen.append(Tr.in_sentence(Phrases.local(text)))
	equal(seen, ["Höhle", "caverna", "gruta", "cave", "пещера"])

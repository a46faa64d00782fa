extends "res://godot/tests/support/scene_test.gd"

const QUOTED = '"((?:[^"\\\\]|\\\\.)+)"'


func matches(pattern, paths):
	var found = []
	for path in paths:
		for hit in RegEx.create_from_string(pattern).search_all(read(path)):
			found.append(hit.get_string(1))
	return found


func messages_in_use():
	var used = matches("tr(?:_n)?\\(\\s*" + QUOTED, files_under("res://godot/scripts", ".gd"))
	var scenes = files_under("res://scenes", ".tscn")
	used += matches("(?m)^(?:tooltip_)?text = " + QUOTED, scenes)
	used += matches('name="(\\w+)" type="ScrollContainer" parent="[^"]*Tabs"', scenes)
	for table in [
		GameSettingsService.ACTION_LABELS,
		Phrases.REFUSALS,
		Phrases.FAILURES,
		Phrases.KEY_NAMES,
		SettingsMenu.WINDOW_MODES,
		SlotCard.STATES,
	]:
		used.append_array(table.values())
	return used.filter(func(message): return message != "G-WORLD")


func test_the_russian_catalogue_has_exactly_the_messages_in_use():
	var translated = matches("msgid " + QUOTED, ["res://godot/locale/ru.po"])
	var used = messages_in_use()
	equal(used.filter(func(message): return message not in translated), [])
	equal(translated.filter(func(message): return message not in used), [])
	equal(used.filter(func(message): return tr(message) == message), [])


func test_russian_plurals():
	var form = func(count):
		return tr_n("Floor %d, %d cell:", "Floor %d, %d cells:", count).get_slice(" ", 3)
	equal([1, 2, 5, 11, 21].map(form), ["клетка:", "клетки:", "клеток:", "клеток:", "клетка:"])


func test_the_language_changes_without_a_restart():
	await open(VAULT)
	var texts = func(): return [at("Kinds/farm").text, at("Demolish").text, tr("Menu")]
	equal(texts.call(), [scene.grid.KINDS.farm.name.ru, "Снос", "Меню"])
	GameSettings.set_value("language", "en")
	equal(texts.call(), [scene.grid.KINDS.farm.name.en, "Demolish", "Menu"])

extends "res://godot/tests/support/designer_test.gd"
## What the Inspector edits, against the file that comes of it.


func another_value(field, value):
	if field.choices:
		return (value + 1) % field.choices.size()
	match typeof(value):
		TYPE_NIL:
			return field.spec.default
		TYPE_BOOL:
			return not value
		TYPE_STRING:
			return value + "!"
		TYPE_COLOR:
			return value.inverted()
	return value + (Vector2i.ONE if value is Vector2i else 1)


func test_every_field_of_every_kind_can_be_changed_and_changed_back():
	for id in document.kinds:
		kind.open(id)
		var entry = document.entry(id)
		for field in kind.fields.values():
			var group = kind.fields.get(field.path.get_slice(".", 0))
			if group and group != field and not kind.get(group.path):
				continue
			var value = kind.get(field.path)
			var other = another_value(field, value)
			kind.set(field.path, other)
			check(not is_same(kind.get(field.path), value), "%s of %s stays" % [field.path, id])
			kind.set(field.path, value)
		kind.commit("")
		equal(document.entry(id), entry)
	equal([steps, document.draft.unsaved()], [[], PackedStringArray()])


func test_the_table_has_every_field_that_the_model_has():
	var paths = Fields.rows().map(func(row): return row.path.get_slice(".*", 0))
	for holder in ["", "work", "training", "hosts"]:
		var wrong = {holder: {"x": 0}} if holder else {"x": 0}
		document.draft.set_kind("hut", wrong)
		var names = RegEx.create_from_string("`(\\w+)`").search_all(
			document.draft.mistake().message
		)
		var known = names.map(func(hit): return hit.get_string(1)).slice(1)
		var prefix = holder + "." if holder else ""
		check(known.size() > 1, document.draft.mistake().message)
		equal(known.filter(func(key): return prefix + key not in paths), [])


func test_an_edit_changes_only_its_own_text():
	add_by_hand(
		[
			'"color": "#AABBCC"',
			'"cost":   7',
			'"unlock": 0',
			'"signal": 0.5',
			'"rates": { "water": 1, "power": -4 }',
			'"widths": [0, 20, 5]',
			'"hosts": { "activity": "rest", "places": 3 }',
		]
	)
	for case in [
		["cost", 8, ":   7", ":   8"],
		["signal", 0.1 + 0.2, "0.5", "0.3"],
		["rates.food", 2, "-4 }", '-4, "food": 2 }'],
		["rates.water", 0, '"water": 1, ', ""],
		["widths.2", -5, "20, 5]", "20, -5]"],
		["name.en", 'A "hut"', '"Hut"', '"A \\"hut\\""'],
		["color", Color.RED, "#AABBCC", "#ff0000"],
		["color", null, '    "color": "#ff0000",\n', ""],
		["cost", 0, '    "cost":   8,\n', ""],
		["hosts.activity", 0, '"rest"', '"sleep"'],
	]:
		enter(case[0], case[1])
		saves_with(case[2], case[3])


func test_defaults_are_not_written_and_a_growth_of_zero_is():
	document.add("sauna")
	kind.open("sauna")
	var bare = document.entry("sauna")
	for case in [["widths.1", 5, 0], ["sites.heat", 5, 0], ["description.ru", "Пар", ""]]:
		enter(case[0], case[1])
		equal([document.mistake, document.entry("sauna").size()], [null, 2])
		enter(case[0], case[2])
		equal(document.entry("sauna"), bare)
	enter("hosts", true)
	enter("growth", 0)
	pick("replaces", "farm")
	equal(document.save(), "")
	var text = [
		'"sauna": {',
		'  "name": { "ru": "sauna", "en": "sauna" },',
		'  "growth": 0,',
		'  "replaces": "farm",',
		'  "hosts": { "activity": "sleep", "places": 2 }',
		"}",
	]
	equal(read(ROOMS), original.trim_suffix("\n}\n") + ",\n  " + "\n  ".join(text) + "\n}\n")


func test_an_unlock_is_a_number_until_it_has_another_condition():
	add_by_hand(['"unlock": 9', '"bands": { "air": [50, 100] }'])
	enter("unlock.peak", 12)
	saves_with('"unlock": 9', '"unlock": 12')
	enter("bands.air", Vector2i(40, 100))
	saves_with("[50, 100]", "[40, 100]")
	enter("unlock.act", 2)
	pick("category", "climate")
	equal([document.mistake, document.entry("hut").unlock], [null, {"peak": 12, "act": 2}])
	undo()
	undo()
	equal(document.entry("hut").unlock, 12)


func test_an_edit_keeps_an_unlocks_other_conditions_and_their_form():
	add_by_hand(['"unlock": { "peak": 9, "mood": [10, 60], "cells.farm": 2 }'])
	enter("unlock.mood", Vector2i(10, 70))
	saves_with("[10, 60]", "[10, 70]")
	enter("unlock.cells.farm", 0)
	saves_with(', "cells.farm": 2', "")
	edit(ROOMS, ', "mood": [10, 70]', "")
	document.reread()
	kind.open("hut")
	enter("unlock.peak", 10)
	equal(document.entry("hut").unlock, {"peak": 10})


func test_a_text_in_another_language_is_offered_and_kept():
	add_by_hand(['"description": { "de": "Hütte", "ru": "Дом", "en": "Home" }'])
	equal(kind.get("description.de"), "Hütte")
	enter("description.en", "House")
	saves_with("Home", "House")


func test_undoing_every_step_leaves_the_file_as_it_was():
	kind.open("farm")
	enter("work", false)
	enter("cost", 0)
	document.add("farm_2", "farm")
	document.remove("mine")
	document.revert()
	equal(document.draft.unsaved(), PackedStringArray())
	undo()
	equal(["farm_2" in document.kinds, "mine" in document.kinds], [true, false])
	while steps:
		undo()
	equal(
		[document.draft.unsaved(), document.save(), read(ROOMS)],
		[PackedStringArray(), "", original]
	)


func test_a_removed_kind_is_no_longer_named_by_others():
	add_by_hand(['"cost": 1'])
	var farm = document.entry("farm")
	kind.open("farm")
	enter("neighbours.hut", 10)
	pick("replaces", "hut")
	document.remove("hut")
	equal([document.mistake, document.entry("farm")], [null, farm])


func test_an_edit_by_hand_outlives_unsaved_changes_to_that_kind_and_their_undoing():
	add_by_hand(['"cost": 7', '"rates": { "water": 1, "power": -4 }'])
	enter("rates.water", 2)
	edit(ROOMS, '1, "power": -4', '1, "power": -5')
	saves_with('1, "power": -4', '2, "power": -5')
	edit(ROOMS, '"cost": 7,', '"cost": 9,')
	undo()
	equal([kind.get("cost"), kind.get("rates.water"), kind.get("rates.power")], [9, 1, -5])


func test_a_mistake_is_named_at_once_and_a_refused_save_loses_nothing():
	add_by_hand(['"work": { "skill": "craft", "places": 1 }'])
	enter("training", true)
	equal([document.faulty_kind(), document.mistake.field], ["hut", ["hut", "training"]])
	contains(document.save(), "work or training, not both")
	equal([read(ROOMS), kind.get("training")], [original, true])
	enter("work", false)
	saves_with(
		'"work": { "skill": "craft", "places": 1 }', '"training": { "places": 2, "points": 1 }'
	)


func test_mistakes_made_by_hand_can_be_mended_in_the_inspector():
	add_by_hand(
		[
			'"cost": [1]',
			'"rates": { "steam": 1 }',
			'"work": { "skill": "magic", "places": 1 }',
			'"widths": "wide"',
			'"color": 5',
		]
	)
	var mends = {"cost": 2, "rates.steam": 0, "work.skill": 0, "widths.0": 1, "color": null}
	for property in mends:
		equal(document.faulty_kind(), "hut")
		enter(property, mends[property])
	equal(document.mistake, null)


func test_changes_outlive_a_file_that_is_broken_for_a_while():
	add_by_hand(['"cost": 7'])
	enter("cost", 8)
	for file in ["rooms.json", "skills.json"]:
		var text = read(FOLDER.path_join(file))
		write(FOLDER.path_join(file), "{")
		equal([document.reread(), document.reread(), document.mistake.file], [true, false, file])
		contains(document.save(), file)
		write(FOLDER.path_join(file), text)
	saves_with('"cost": 7', '"cost": 8')


func test_a_kept_draft_comes_back():
	document.remove("garden")
	document.add("sauna")
	var next = Document.new(FOLDER)
	next.apply.callv(document.unsaved_step())
	equal(next.kinds, document.kinds)


func test_a_plain_effects_slider_ends_where_the_model_does():
	add_by_hand(['"cost": 7'])
	for effect in ["research", "crafting", "guard", "expeditions", "terminal", "hauling"]:
		var most = kind.fields[effect].describe({}).hint_string.get_slice(",", 1).to_int()
		enter(effect, most + 1)
		equal(document.faulty_kind(), "hut")
		enter(effect, most)
		equal(document.mistake, null)

extends "res://godot/tests/support/designer_test.gd"
## What the form edits, against the files that come of it.

const FieldText = preload("res://addons/vault_designer/form/field_text.gd")
const Values = preload("res://addons/vault_designer/values.gd")


## Unfolds every row, and takes what each shows back into the entry. Returns what they hold.
func round_trip(item):
	var field = form.field_of(item)
	check(not field.is_misfit(), "%s of %s has no form" % [field.path, place])
	if not field.schema.is_container():
		var typed = item.get_text(Form.Column.VALUE).get_slice(" — ", 0)
		if field.schema.form in [Form.Schema.Form.NUMBER, Form.Schema.Form.CHOICE]:
			return FieldText.parse(field, typed)
		if field.schema.form == Form.Schema.Form.PATCH:
			return FieldText.parse(field, item.get_text(Form.Column.VALUE))
		if field.value is bool:
			return item.is_checked(Form.Column.VALUE)
		return item.get_text(Form.Column.VALUE)
	var members = {}
	for child in item.get_children():
		var member = form.field_of(child)
		if member.written != null:
			members[member.key] = round_trip(child)
	var first = members.keys().slice(0, 1)
	for key in first:
		equal(Values.plain(field.member(key).entry_with(members[key])), entry())
	return members.values() if field.value is Array else members


func unfold(value, path = ""):
	form._unfolded[path] = true
	for key in Values.keys(value):
		unfold(Values.at(value, key), ("%s.%s" % [path, key]).trim_prefix("."))


func test_a_scenario_s_change_is_edited_as_json_and_survives_a_mistake():
	place = ["fields.json", "warmth"]
	var glacier = entry().per_scenario.glacier.duplicate(true)
	enter("per_scenario.glacier", "{broken")
	enter("door", 7)
	equal(entry().per_scenario.glacier, glacier)
	enter("per_scenario.glacier", '{"door": 3, "unit": null}')
	equal(entry().per_scenario.glacier, {"door": 3, "unit": null})
	enter("per_scenario.glacier", '{"door": 3}')
	check(document.save())
	equal(document.saved("fields.json").warmth.per_scenario.glacier, {"door": 3})


func test_an_entry_of_every_file_comes_back_from_its_form_unchanged():
	for file in document.files():
		var table = document.table(file)
		var keys = table.keys().filter(func(key): return str(table[key]).length() < 2500)
		keys.sort_custom(func(a, b): return str(table[a]).length() > str(table[b]).length())
		place = [file, (keys + table.keys())[0]]
		unfold(entry())
		form.show_entry.callv(place)
		equal(Values.plain(round_trip(form.get_root())), entry())
		document.edit(file, place[1], document.entries(file)[place[1]], "")
	equal([steps, document.unsaved().size()], [[], 0])


func test_a_new_entry_of_every_table_has_no_mistake():
	var edits = {}
	for file in document.files():
		if ids.schema_of(file).id_type():
			edits[file] = {"fresh": ids.new_entry(file, "fresh")}
	document.edit_all(edits, "")
	equal(mistakes(), [])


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
	enter("cost", 8)
	enter("signal", "0,3")
	enter("widths.2", -5)
	enter("name.en", 'A "hut"')
	click("rates", Form.Action.ADD, "food")
	click("rates.water", Form.Action.REMOVE)
	click("color", Form.Action.REMOVE)
	pick("hosts.activity", "sleep")
	enter("unlock", 5)
	enter("unlock", 0)
	for change in [
		[":   7", ":   8"],
		["0.5", "0.3"],
		["20, 5]", "20, -5]"],
		['"Hut"', '"A \\"hut\\""'],
		['"water": 1, "power": -4', '"power": -4, "food": 1'],
		['    "color": "#AABBCC",\n', ""],
	]:
		var at = original.find(change[0])
		original = original.left(at) + change[1] + original.substr(at + change[0].length())
	saves_with('"rest"', '"sleep"')
	enter("cost", 0)
	saves_with('    "cost":   8,\n', "")


func test_defaults_are_not_written_and_a_growth_of_zero_is():
	place = ["rooms.json", "sauna"]
	var bare = ids.new_entry.callv(place)
	document.edit(place[0], place[1], bare, "")
	for case in [["widths.1", 5, 0], ["cost", 5, 0], ["description.ru", "Пар", ""]]:
		enter(case[0], case[1])
		equal(entry().size(), 2)
		enter(case[0], case[2])
		equal(entry(), bare)
	click("hosts", Form.Action.ADD)
	enter("hosts.places", 1)
	enter("growth", 0)
	enter("cost", "dear")
	enter("expeditions", 11)
	pick("replaces", "farm")
	check(document.save())
	var text = [
		'"sauna": {',
		'  "name": { "ru": "sauna", "en": "sauna" },',
		'  "growth": 0,',
		'  "replaces": "farm",',
		'  "expeditions": 10,',
		'  "hosts": { "activity": "sleep", "places": 1 }',
		"}",
	]
	equal(read(ROOMS), original.trim_suffix("\n}\n") + ",\n  " + "\n  ".join(text) + "\n}\n")


func test_conditions_take_any_measure_in_either_form():
	add_by_hand(['"unlock": 9'])
	click("unlock", Form.Action.SWITCH)
	click("unlock", Form.Action.ADD, "mood")
	click("unlock.mood", Form.Action.SWITCH)
	enter("unlock.mood.1", 60)
	click("unlock", Form.Action.ADD, "answered.road_note.pay")
	equal(entry().unlock, {"peak": 9, "mood": [1, 60], "answered.road_note.pay": 1})
	equal(mistakes(), [])
	click("unlock", Form.Action.REVERT)
	equal(document.unsaved().size(), 0)


func test_a_text_in_another_language_is_offered_and_kept():
	add_by_hand(['"description": { "de": "Hütte", "ru": "Дом", "en": "Home" }'])
	equal(row("description.de").get_text(Form.Column.VALUE), "Hütte")
	enter("description.en", "House")
	saves_with("Home", "House")


func test_lists_and_maps_are_added_to_and_reordered():
	place = ["events.json", "fresh"]
	document.edit(place[0], place[1], ids.new_entry.callv(place), "")
	click("answers.yes", Form.Action.COPY, "maybe")
	click("answers.maybe", Form.Action.UP)
	for days in [3, 4]:
		click("answers.yes.then", Form.Action.ADD)
		enter("answers.yes.then.%d.days" % (days - 3), days)
	click("answers.yes.then.0", Form.Action.DOWN)
	click("title", Form.Action.ADD, "pt_BR")
	enter("title.pt_BR", "Novo")
	check(document.save())
	var saved = VaultDraft.of(FOLDER).table("events.json").fresh
	equal([saved.answers.keys(), saved.title.pt_BR], [["yes", "maybe", "no"], "Novo"])
	equal(saved.answers.yes.then.map(func(sequel): return sequel.days), [4, 3])


func test_a_scenario_shows_what_it_is_like_and_can_overrule_that_with_a_default():
	place = ["scenarios.json", "fresh"]
	document.edit(place[0], place[1], ids.new_entry.callv(place), "")
	var dwellers = document.table("scenarios.json").standard.dwellers
	equal(row("dwellers").get_text(Form.Column.VALUE), str(dwellers))
	enter("dwellers", 0)
	enter("rooms.0.cell.floor", 7)
	equal([entry().dwellers, entry().rooms[0].cell.y], [0, 7])
	enter("dwellers", dwellers)
	check("dwellers" not in entry())


func test_undoing_every_step_leaves_the_file_as_it_was():
	place = ["rooms.json", "farm"]
	click("work", Form.Action.REMOVE)
	enter("cost", 0)
	document.edit("rooms.json", "farm_2", entry(), "")
	document.edit_all(ids.removal("rooms.json", "mine"), "")
	var next = Document.new(FOLDER)
	next.apply.callv(document.unsaved_step())
	equal(next.unsaved(), document.unsaved())
	document.revert()
	equal(document.unsaved().size(), 0)
	undo()
	equal(
		["farm_2", "mine"].map(func(id): return id in document.table("rooms.json")), [true, false]
	)
	while steps:
		undo()
	equal([document.unsaved().size(), document.save(), read(ROOMS)], [0, true, original])


func test_a_removed_entry_is_no_longer_named_by_others():
	add_by_hand(['"cost": 1'])
	place = ["rooms.json", "farm"]
	var farm = entry()
	click("neighbours", Form.Action.ADD, "hut")
	pick("replaces", "hut")
	document.edit_all(ids.removal("rooms.json", "hut"), "")
	equal([mistakes(), entry()], [[], farm])


func test_an_edit_by_hand_outlives_unsaved_changes_to_that_entry_and_their_undoing():
	add_by_hand(['"cost": 7', '"rates": { "water": 1, "power": -4 }'])
	enter("rates.water", 2)
	edit(ROOMS, '1, "power": -4', '1, "power": -5')
	saves_with('1, "power": -4', '2, "power": -5')
	edit(ROOMS, '"cost": 7,', '"cost": 9,')
	undo()
	equal([entry().cost, entry().rates], [9, {"water": 1, "power": -5}])


func test_a_mistake_is_named_at_once_and_a_refused_save_loses_nothing():
	add_by_hand(['"work": { "skill": "craft", "places": 1 }'])
	click("training", Form.Action.ADD)
	enter("training.places", 1)
	enter("training.points", 1)
	equal([document.mistakes()[0].field, document.save()], [["hut", "training"], false])
	contains(document.save_errors[0], "work or training, not both")
	equal(read(ROOMS), original)
	click("work", Form.Action.REMOVE)
	saves_with(
		'"work": { "skill": "craft", "places": 1 }', '"training": { "places": 1, "points": 1 }'
	)


func test_mistakes_made_by_hand_can_be_mended_in_the_form():
	add_by_hand(
		[
			'"cost": [1]',
			'"rates": { "steam": 1 }',
			'"work": { "skill": "magic", "places": 1 }',
			'"widths": "wide"',
			'"colour": 5',
		]
	)
	check(mistakes() != [])
	enter("cost", 2)
	pick("work.skill", "craft")
	for path in ["rates.steam", "widths", "colour"]:
		click(path, Form.Action.REMOVE)
	equal(mistakes(), [])


func test_changes_outlive_a_file_that_is_broken_for_a_while():
	add_by_hand(['"cost": 7'])
	enter("cost", 8)
	for file in ["rooms.json", "skills.json"]:
		var text = read(FOLDER.path_join(file))
		write(FOLDER.path_join(file), "{")
		equal([document.reread(), document.reread(), document.save()], [true, false, false])
		contains(document.save_errors[0], file)
		write(FOLDER.path_join(file), text)
	saves_with('"cost": 7', '"cost": 8')

extends "res://godot/tests/support/crawling_test.gd"


func before_each():
	super()
	GameSettings.set_value("reduced_motion", true)


func test_every_event_is_acted_out_once_however_fast_the_turns_come():
	GameSettings.set_value("reduced_motion", false)
	await enter("@/...B")
	var played = []
	var acted_out = []
	screen.turn_played.connect(func(): played.append_array(run.last_turn()))
	screen.board.shown.connect(func(event): acted_out.append(event.raw))
	for code in [KEY_E, KEY_D, KEY_D, KEY_SPACE, KEY_SPACE, KEY_D]:
		key(code, true)
		key(code, false)
	await until(func(): return acted_out == played, "the last event")
	equal([run.state().kills, screen.board.foes.size()], [1, 0])


func test_refusals_are_explained_and_cost_no_turn():
	await enter("@O.")
	for refusal in [[KEY_A, "wall"], [KEY_Z, "engaged"]]:
		await tap([refusal[0]])
		equal(
			[part("Refusal").visible, part("Refusal").text], [true, RuinsText.refusal(refusal[1])]
		)
	equal([turn(), part("Dialog").visible], [0, false])
	await tap([KEY_E, KEY_D, KEY_E, KEY_D, KEY_E])
	equal([part("Refusal").text, screen.steering.is_aiming], ["Ножей не осталось.", false])


func test_the_log_is_rebuilt_on_resuming_and_follows_the_language():
	await enter("@[O")
	await tap([KEY_D, KEY_D])
	var lines = [
		"Вы зажигаете фонарь. Найдите выход.",
		"Вы надеваете пластину брони.",
		"Истукан бьёт вас спереди. Броня выдерживает удар.",
		"Истукан получает 2 единицы урона.",
		"Истукан бьёт вас спереди. Броня пробита. Вы теряете 1 единицу здоровья.",
	]
	equal(part("Log").get_parsed_text(), "\n".join(lines))
	await enter(run, {"hero_name": "New game"})
	equal(part("Log").get_parsed_text(), "\n".join(lines))
	equal(
		[part("HeroName").atr(part("HeroName").text), part("Health").text], ["New game", "15 / 16"]
	)
	GameSettings.set_value("language", "en")
	await frames()
	contains(part("Log").get_parsed_text(), "The Sentry takes 2 points of damage.")


func test_the_end_card_is_deaf_at_first_and_then_finishes():
	await enter("@$>")
	await tap([KEY_D, KEY_D, KEY_ENTER, KEY_ESCAPE])
	equal([shown("EndCard"), at("EndCard/Turns").text, heard], [true, "2", ["turn", "turn"]])
	check(shown("Finds/salvage") and not shown("Finds/gear"))
	await until(func(): return not part("EndCard").is_deaf())
	await tap([KEY_ENTER])
	equal([screen.visible, heard], [false, ["turn", "turn", "won"]])


func test_a_level_that_is_over_opens_on_its_end_card():
	var lost = RuinsRun.drawn("O@O")
	while not lost.act({"type": "wait"}):
		pass
	await enter(lost)
	equal([shown("EndCard"), at("EndCard/Title").text], [true, "Фонарь погас"])
	screen.play(RuinsRun.drawn("@."))
	await frames()
	equal([shown("EndCard"), screen.visible, heard], [false, true, []])


func test_turning_back_and_handing_over_ask_first():
	await enter("@.>")
	await tap([KEY_F])
	check(not shown("Dialog") and not shown("HandOver"))
	await enter("@.>", {"is_expedition": true})
	await tap([KEY_F, KEY_ESCAPE, KEY_Z])
	contains(at("Dialog/Text").text, "Половину добра")
	await tap([KEY_ENTER, KEY_F])
	equal(heard, [])
	await press("Dialog/Confirm")
	equal([heard, screen.visible], [["handed_over"], false])


func test_a_thing_is_used_by_its_key_or_its_button_while_the_hero_has_one():
	await enter("@*;....G")
	await tap([KEY_F1])
	equal([shown("Pouch"), part("Refusal").text], [false, RuinsText.refusal("no_tool")])
	await tap([KEY_D, KEY_D, KEY_F1])
	equal([shown("Flare"), shown("Trap"), run.state().foes[0].dazed], [false, true, 2])
	await press("Trap")
	equal([shown("Pouch"), run.state().hazards[0].hazard], [false, "snare"])


func test_a_story_can_be_left_for_later_and_gives_one_choice():
	await enter("@:.")
	part("StoryCard").deaf_time = 0.0
	await tap([KEY_D])
	var story = RuinsReports.state(run).story.story
	equal(at("StoryCard/Title").text, Phrases.local(story.name))
	check(part("StoryCard").find_child("Choice1", true, false).disabled, "it has no medicine")
	await tap([KEY_ESCAPE])
	equal([shown("StoryCard"), heard], [false, ["turn"]])
	await tap([KEY_SPACE, KEY_UP, KEY_UP, KEY_ENTER])
	contains(part("Log").get_parsed_text(), Phrases.local(story.choices[0].result))
	await tap([KEY_SPACE])
	equal([shown("StoryCard"), run.state().hero.knives, turn()], [false, 1, 4])


func test_the_figure_has_the_travellers_gear():
	await enter("@.", {"gear": PackedStringArray(["signal_kit", "pike", "cuirass"])})
	var hero = screen.board.hero
	equal(hero.carried(), [GearLook.of("pike").picture, GearLook.of("signal_kit").picture])
	equal(hero.appearance.outfit, GearLook.of("cuirass").outfit)


func test_each_level_has_its_own_look_and_every_foe_its_picture_and_words():
	var looks = {}
	for level in (
		JSON.parse_string(FileAccess.get_file_as_string("res://godot/data/ruins.json")).levels
	):
		looks[RuinsGround.look_of(RunReport.new({"look": level.look, "depth": 1}))] = true
	equal(looks.size(), 10)
	equal(RuinsGround.look_of(RunReport.new({"look": "missing", "depth": 3})), "yard")
	for breed in BreedCode.ALL:
		var seen = RuinsLogText.line(RuinsEvent.new({"type": "spotted", "breed": breed}), null)
		check(RuinsArt.icon("foes/" + breed) and seen and RuinsText.habit(breed), breed)


func test_the_exit_has_a_pointer_only_while_it_is_hidden():
	await enter("@..>")
	check(not screen.board.is_exit_hidden())
	await enter("@" + ".".repeat(40) + ">")
	check(screen.board.is_exit_hidden())


func test_it_holds_on_the_smallest_screen_at_its_fullest():
	for size in [Vector2i(1024, 600), Vector2i(1280, 720)]:
		get_window().size = size
		GameSettings.try_value("ui_scale", 1.5)
		var about = {"hero_name": "Ж".repeat(40), "title": "Ж ".repeat(14), "is_expedition": true}
		await enter("@$+)?&*=;" + ".".repeat(7) + "C", about)
		await tap([KEY_D, KEY_D, KEY_D, KEY_D, KEY_D, KEY_D, KEY_D, KEY_D, KEY_D, KEY_TAB])
		check(shown("LookCard") and shown("Carried") and shown("Trap"))
		var view = get_viewport().get_visible_rect().grow(1)
		for control in screen.find_children("*", "Control", true, false):
			if control.is_visible_in_tree():
				check(view.encloses(control.get_global_rect()), "%s at %s" % [control.name, size])
		var foe = screen.board.point_of(run.state().foes[0].at)
		check(screen.board.clearing.get_global_rect().has_point(foe), "a foe is under a card")

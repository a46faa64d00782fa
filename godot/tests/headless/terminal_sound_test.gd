extends "res://godot/tests/support/audio_test.gd"


func test_a_cartridge_is_heard_on_the_player_s_buses_until_it_is_ejected():
	await open(TERMINAL)
	await press("New")
	var loops = "function Init() { var s = game.loadSound('catch.ogg'); s.setLoop(true); s.play() }"
	write_cartridge("my-game-1", loops)
	GameSettings.set_value("sfx", 0.0)
	await press("Details/Play")
	var is_music = func(player): return player.playing and player.bus == "Music"
	await until(
		func(): return not Sounds.get_children().any(is_music), "the end of the menu's music"
	)
	check(await record(1.0) > 0.02, "the loop is silent")
	GameSettings.set_value("music", 0.0)
	equal(await record(0.3), 0.0)
	await press("Player/Leave")
	equal(at("Screen").find_children("*", "AudioStreamPlayer", true, false), [])

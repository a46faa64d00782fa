extends "res://godot/tests/support/audio_test.gd"
## The sound of the ruins, and of leaving for them.

var _sounds


func before_each():
	super()
	_sounds = RuinsSounds.new()
	add_child(_sounds)


func after_each():
	_sounds.end()
	_sounds.free()
	await super()


func hush():
	for voice in Sounds.get_children():
		if voice.bus == "SFX":
			voice.stop()
	Sounds._played_at.clear()


func sounds_of(events):
	hush()
	for event in events:
		_sounds.hear(RuinsEvent.new(event))
	var found = heard()
	found.sort()
	return found


func turn(run, action):
	equal(run.act(action), "")
	return sounds_of(run.last_turn())


func test_a_fight_is_heard_as_it_is_played():
	var run = RuinsRun.drawn("@..O.> ......")
	check("knife_miss" in turn(run, {"type": "throw", "way": "south"}))
	var throw = turn(run, {"type": "throw", "way": "east"})
	check("throw" in throw and "knife_hit" in throw and "blow" not in throw, str(throw))
	var east = {"type": "go", "way": "east"}
	contains(str(turn(run, east)), "footstep")
	check("wound" in turn(run, east))
	equal(turn(run, east), ["blow", "wreck"])
	turn(run, east)
	turn(run, east)
	check("ruins_end/won" in turn(run, east))


func test_each_breed_thing_and_end_has_its_own_sound():
	for breed in BreedCode.ALL:
		equal(sounds_of([{"type": "spotted", "breed": breed}]), ["spotted/" + breed])
	for thing in "knife plate bandage salvage medicine gear papers survivor".split(" "):
		equal(sounds_of([{"type": "took", "thing": thing}]), ["pickup/" + thing])
	for deed in ["fired", "charged", "leapt", "howled", "burst"]:
		equal(sounds_of([{"type": deed}]), ["machine/" + deed])
	equal(sounds_of([{"type": "used", "thing": "flare"}]), ["use/flare"])
	equal(sounds_of([{"type": "ended", "outcome": "died"}]), ["ruins_end/died"])
	equal(sounds_of([{"type": "ended", "outcome": "turned_back"}]), ["ruins_end"])
	equal(sounds_of([{"type": "grew", "level": 2}]), ["level_up"])
	hush()
	_sounds.hear_refusal()
	equal(heard(), ["bump"])


func test_armour_rings_and_health_does_not():
	for row in [[2, 0, ["glance"]], [0, 2, ["wound"]], [1, 1, ["glance", "wound"]]]:
		equal(sounds_of([{"type": "hurt", "armour": row[0], "health": row[1]}]), row[2])


func test_no_step_is_like_the_last():
	var steps = []
	for step in 100:
		var next = sounds_of([{"type": "walked"}])[0]
		check(next not in steps.slice(-1))
		steps.append(next)
	var files = ["footstep", "footstep/1", "footstep/2", "footstep/3"]
	equal(files.filter(func(file): return file not in steps), [])


func test_the_music_gives_way_and_comes_back():
	await open(MAIN_MENU)
	for level in 2:
		_sounds.begin()
	check(Sounds.music == "ruins" and Sounds.stream("music/ruins").loop)
	hush()
	await record(1.2)
	check(await record(0.5) > 0.003, "there is no music")
	_sounds.end()
	equal(Sounds.music, "menu")

	Sounds.play_interlude("victory")
	_sounds.begin()
	_sounds.end()
	equal(Sounds.music, "menu")

	_sounds.begin()
	Sounds.play_music("vault")
	_sounds.end()
	equal(Sounds.music, "vault")


func test_the_vault_is_not_heard_from_the_ruins():
	await start("showcase")
	at("Camera").load_data({"position": Vector2(960, 150), "zoom": 2.0})
	await until(func(): return not at("Ambience").mix.is_empty(), "the rooms")
	_sounds.begin()
	await until(func(): return at("Ambience").get_child_count() == 0, "quiet")
	_sounds.end()
	await until(func(): return not at("Ambience").mix.is_empty(), "the rooms again")


func test_the_busiest_turn_does_not_clip():
	_sounds.begin()
	var events = [
		{"type": "threw", "hits": true},
		{"type": "hit", "left": 0},
		{"type": "grew"},
		{"type": "spotted", "breed": "brave"},
		{"type": "hurt", "armour": 1, "health": 1},
		{"type": "ended", "outcome": "died"},
	]
	var peak = await record(1.5, sounds_of.bind(events))
	check(peak > 0.1 and peak < 1.0, "the peak is %f" % peak)


func test_the_vault_hears_a_traveller_leave_and_return():
	await start("sandbox")
	scene.grid.build("quarters", Vector2i(5, 0))
	equal(scene.grid.build("airlock", Vector2i(3, 0)), "")
	for visitor in scene.people.visitors().slice(0, 2):
		scene.people.hire(visitor.id)
	var outings = VaultExpeditions.of(scene.grid)
	var id = scene.people.dwellers()[0].id
	var order = {"type": "set_out", "dweller": id, "place": "garages", "steered": false}
	equal(outings.order(order), "")
	check("set_out" in heard())
	while outings.away() and scene.time.date().day < 4:
		hush()
		scene.time.advance(10)
	contains(str(heard()), "homecoming")

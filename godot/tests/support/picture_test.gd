extends "res://godot/tests/support/game_test.gd"
## Steps the picture of a vault by hand, so that no test depends on timing.

var world


func begin(scenario = "showcase"):
	await start(scenario)
	world = at("World")
	world.set_process(false)
	scene.clock.set_process(false)
	look_at(Vector2(720, 200), 0.7)


func look_at(centre, zoom):
	at("Camera").load_data({"position": centre, "zoom": zoom})
	step(0)


## One frame, in which so many ticks pass.
func step(ticks):
	var passed = scene.clock.fraction + ticks
	scene.clock.fraction = passed - floori(passed)
	scene.time.advance(floori(passed))
	do_slow_work()
	world._process(maxf(ticks / 10.0, 0.02))


func room_of(kind):
	return world.rooms.all.values().filter(func(room): return room.state.kind == kind)[0]


func motion_of(room):
	return room.scene.find_children("*", "Sprite2D").map(func(one): return one.transform)

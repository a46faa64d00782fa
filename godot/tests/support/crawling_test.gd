extends "res://godot/tests/support/game_test.gd"
## Adds ways to play a drawn level of the ruins with made-up input.

const RUINS = "res://scenes/ruins/ruins_screen.tscn"

var screen
var run
## The screen's signals, in order.
var heard = []


## The screen lies over `host`, or over nothing. `about` has properties of `RuinsSetup`.
func enter(picture, about = {}, host = null):
	if not host:
		var root = Control.new()
		root.set_anchors_preset(Control.PRESET_FULL_RECT)
		get_tree().change_scene_to_node(root)
		await get_tree().scene_changed
	screen = load(RUINS).instantiate()
	(host if host else scene).add_child(screen)
	heard = []
	screen.turn_played.connect(func(): heard.append("turn"))
	screen.menu_requested.connect(func(): heard.append("menu"))
	screen.handed_over.connect(func(): heard.append("handed_over"))
	screen.finished.connect(func(outcome): heard.append(outcome))
	run = RuinsRun.drawn(picture) if picture is String else picture
	var setup = RuinsSetup.new()
	for property in about:
		setup[property] = about[property]
	screen.play(run, setup)
	await frames(4)


func part(path):
	return screen.get_node("%" + path)


func hero_at():
	return run.state().at


func turn():
	return run.state().turn


func key(code, is_down, is_echo = false):
	var event = InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	event.pressed = is_down
	event.echo = is_echo
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func tap(codes):
	for code in codes:
		key(code, true)
		key(code, false)
		await frames()


func pad_button(index, is_down):
	var event = InputEventJoypadButton.new()
	event.button_index = index
	event.pressed = is_down
	Input.parse_input_event(event)
	await frames()


func pad(indices):
	for index in indices:
		await pad_button(index, true)
		await pad_button(index, false)


## Takes a tile, or a point of the viewport.
func hover(target):
	var event = InputEventMouseMotion.new()
	event.position = screen.board.point_of(target) if target is Vector2i else target
	event.relative = Vector2(9, 9)
	get_viewport().push_input(event, true)
	return event.position


func click(target, button = MOUSE_BUTTON_LEFT):
	var point = hover(target)
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.position = point
		event.button_index = button
		event.pressed = is_down
		get_viewport().push_input(event, true)


func walked():
	await until(func(): return screen.steering.goal == RuinsSteering.NOWHERE, "the walk's end")


## Long enough for a held direction to repeat several times.
func linger():
	await get_tree().create_timer(0.7).timeout

extends "res://godot/tests/support/game_test.gd"
## The base of a test in a real window. Clicks and keys come from the X server, through xdotool.

enum { LEFT = 1, MIDDLE = 2, RIGHT = 3, WHEEL_UP = 4, WHEEL_DOWN = 5 }

const CLOSE_WINDOW = ["key", "alt+F4"]

var _releases = 0


func before_each():
	super()
	await take_window()


func take_window():
	get_window().window_input.connect(_on_window_input)
	get_window().grab_focus()
	await until(get_window().has_focus, "the window's focus")
	xdotool(["mousemove", "0", "0"])
	await frames()


func xdotool(arguments):
	if OS.execute("xdotool", arguments.map(str)) != 0:
		check(false, "xdotool %s failed" % [arguments])


## Takes a point of the viewport, a cell of the vault, a control, or a path for `at`.
func move_to(target):
	if scene is VaultScene and not get_tree().paused:
		await settle()
	var point = target
	if target is String or target is Control:
		point = at(target).get_global_rect().get_center()
	elif target is Vector2i:
		point = at("View").screen_point_of(target)
	var pixel = Vector2i(get_viewport().get_final_transform() * point)
	var window = DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE)
	xdotool(["mousemove", "--window", window, pixel.x, pixel.y])
	await frames(3)


func click(target, button = LEFT):
	await turn_to(target)
	await move_to(target)
	await _send(["click", button])


func click_row(index):
	var table = at("Choices/Table")
	var area = table.get_item_area_rect(table.get_root().get_child(index))
	await click(table.global_position + area.get_center())


func drag(from, to, button):
	await move_to(from)
	xdotool(["mousedown", button])
	await frames(3)
	await move_to(to)
	await _send(["mouseup", button])


## Presses keys one after another, by their X names.
func keys(names):
	for key in names.split(" "):
		await _send(["key", key])


func hold_until(key, condition):
	xdotool(["keydown", key])
	await until(condition, "the effect of " + key)
	await _send(["keyup", key])


func focused():
	return String(focus().name) if focus() else ""


func screenshot():
	return get_viewport().get_texture().get_image()


func _send(arguments):
	var before = _releases
	xdotool(arguments)
	var deadline = Time.get_ticks_msec() + 20000
	while _releases == before and Time.get_ticks_msec() < deadline:
		await frames(1)
	if _releases == before:
		check(false, "the window never got %s" % [arguments])
	await frames()


func _on_window_input(event):
	if (event is InputEventKey or event is InputEventMouseButton) and not event.pressed:
		_releases += 1

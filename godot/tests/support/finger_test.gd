extends "res://godot/tests/support/pad_test.gd"
## Adds fingers, as a touch screen reports them. The engine adds its mouse for the first.

## The least width and height of the area in which a tap presses a control.
const LEAST_TARGET = 24

var _measured = {}


## A place is a point, a cell or a control.
func point_of(place):
	if place is Vector2i:
		return scene.view.screen_point_of(place)
	return place if place is Vector2 else at(place).get_global_rect().get_center()


func finger(place, is_down, index = 0):
	var event = InputEventScreenTouch.new()
	event.index = index
	event.position = get_viewport().get_final_transform() * point_of(place)
	event.pressed = is_down
	Input.parse_input_event(event)
	await frames()


func slide(from, to, index = 0):
	for step in range(1, 7):
		var event = InputEventScreenDrag.new()
		event.index = index
		event.position = get_viewport().get_final_transform() * from.lerp(to, step / 6.0)
		Input.parse_input_event(event)
		await frames(1)


func touch(place):
	var point = point_of(place)
	await finger(point, true)
	await finger(point, false)


func long_press(place):
	var point = point_of(place)
	await finger(point, true)
	await until(func(): return Touch._gesture == TouchService.Gesture.HOLD, "the long press")
	await finger(point, false)


func swipe(from, to):
	var points = [point_of(from), point_of(to)]
	await finger(points[0], true)
	await slide(points[0], points[1])
	await finger(points[1], false)


## The on-screen keyboard's key with that text or name.
func screen_key(label):
	var is_it = func(key): return key.text == label or key.name == label
	return Typing.keyboard.find_children("*", "Button", true, false).filter(is_it)[0]


## Checks that a finger has room to hit everything that can be pressed.
func check_targets(place):
	for control in scene.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree() or not TouchTargets.is_pressable(control):
			continue
		var area = control.get_global_rect()
		# One that is covered, or scrolled out of sight, is not a target now.
		if area in _measured or not _is_hit(control, area.get_center()):
			continue
		_measured[area] = true
		for axis in [Vector2.RIGHT, Vector2.DOWN]:
			var room = area.size.dot(axis)
			for way in [axis, -axis]:
				var point = area.get_center() + way * (area.size.dot(axis) / 2.0 + 0.5)
				while room < LEAST_TARGET and _is_hit(control, Touch.targets.aim(point)):
					room += 1
					point += way
			check(room >= LEAST_TARGET, "%s has %d px in %s" % [control.name, room, place])
	Touch.targets.control_at(TouchService.OFF_SCREEN)


func _is_hit(control, point):
	var hit = Touch.targets.control_at(point)
	return hit and (hit == control or control.is_ancestor_of(hit))

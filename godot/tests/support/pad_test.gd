extends "res://godot/tests/support/tour_test.gd"
## Adds a gamepad's buttons, by name.

const WAYS = ["Left", "Right", "Up", "Down"]
const BUTTONS = {
	"A": JOY_BUTTON_A,
	"B": JOY_BUTTON_B,
	"X": JOY_BUTTON_X,
	"Y": JOY_BUTTON_Y,
	"LB": JOY_BUTTON_LEFT_SHOULDER,
	"RB": JOY_BUTTON_RIGHT_SHOULDER,
	"Back": JOY_BUTTON_BACK,
	"Start": JOY_BUTTON_START,
	"Left": JOY_BUTTON_DPAD_LEFT,
	"Right": JOY_BUTTON_DPAD_RIGHT,
	"Up": JOY_BUTTON_DPAD_UP,
	"Down": JOY_BUTTON_DPAD_DOWN,
}


func pad(names):
	for button in names.split(" "):
		for is_down in [true, false]:
			var event = InputEventJoypadButton.new()
			event.button_index = BUTTONS[button]
			event.pressed = is_down
			Input.parse_input_event(event)
			await frames(1 if is_down else 2)


## Checks that the d-pad leads to every control that can take the focus.
func check_reach(place):
	await frames(4)
	var first = focus()
	if scene is VaultScene and HudFocus.is_free(get_viewport()):
		check(at("Hud").focus_behavior_recursive != Control.FOCUS_BEHAVIOR_DISABLED, place)
		return
	check(first != null, "no focus in " + place)
	var reached = [first]
	for control in reached:
		for way in WAYS:
			# These take left and right for themselves, and a list takes up and down too.
			var takes_sideways = control is Slider or control is TabBar
			if takes_sideways and way in ["Left", "Right"]:
				continue
			# This would turn the page that is being checked.
			if control.name == "Topics" and way == "Down":
				continue
			control.grab_focus()
			for attempt in 12 if control is Tree or control is ItemList else 1:
				if focus() == control:
					await pad(way)
			if focus() not in reached:
				reached.append(focus())
	for control in scene.find_children("*", "Control", true, false):
		if (
			control.is_visible_in_tree()
			and control.get_focus_mode_with_override() == Control.FOCUS_ALL
		):
			check(control in reached, "%s is out of reach in %s" % [control.name, place])
	first.grab_focus()

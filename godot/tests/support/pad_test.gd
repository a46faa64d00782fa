extends "res://godot/tests/support/tour_test.gd"
## Adds a gamepad's buttons, by name.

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

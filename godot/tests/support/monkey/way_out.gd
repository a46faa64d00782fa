extends RefCounted
## Goes back to the main menu as a player would, with one device alone.

const MOST_STEPS = 24
## The names of the buttons that lead outward, the most direct first.
const EXITS = ["MainMenu", "Leave", "Back", "Cancel", "Skip", "Menu"]

var _hands
var _eyes
var _tree


func _init(hands, eyes, tree):
	_hands = hands
	_eyes = eyes
	_tree = tree


## Tells whether it got there.
func take(device):
	_hands.let_go()
	for step in MOST_STEPS:
		for frame in 3:
			await _tree.process_frame
		if _eyes.screen() is MainMenu and not _eyes.popup():
			return true
		var is_pointing = device in [DeviceService.Device.MOUSE, DeviceService.Device.TOUCH]
		if _eyes.screen() is CartridgePlayer and not is_pointing:
			_eject(device)
			continue
		match device:
			DeviceService.Device.MOUSE:
				_step_by_pointing(_hands.click)
			DeviceService.Device.TOUCH:
				_step_by_pointing(_hands.touch)
			DeviceService.Device.KEYS:
				_hands.tap(_choose(KEY_ESCAPE, KEY_DOWN, KEY_ENTER))
			DeviceService.Device.PAD:
				_step_by_pad()
	return false


## Esc and B are the cartridge's. The screen's own button names these instead.
func _eject(device):
	if device == DeviceService.Device.KEYS:
		_hands.tap(KEY_Q, [KEY_CTRL])
	else:
		_hands.pad(JOY_BUTTON_BACK)


func _step_by_pointing(press):
	if _eyes.popup() or Typing.is_open():
		press.call(Vector2.ONE)
		return
	for exit in EXITS:
		for control in _eyes.controls():
			if control.name == exit:
				press.call(_eyes.area_of(control).get_center())
				return


func _step_by_pad():
	var is_playing = _eyes.screen() is VaultScene or _eyes.screen() is RuinsScreen
	var back = JOY_BUTTON_START if is_playing and not _eyes.popup() else JOY_BUTTON_B
	_hands.pad(_choose(back, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A))


## Back until the pause menu, and then down it to its line that leads out.
func _choose(back, down, accept):
	if _eyes.screen() is not PauseMenu and _eyes.screen() is not CareerPause:
		return back
	var focus = _tree.root.gui_get_focus_owner()
	return accept if focus and focus.name in ["MainMenu", "Leave"] else down
